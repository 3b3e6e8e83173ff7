from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Solution:
    def orangesRotting(self, grid):
        n = len(grid)
        m = len(grid[0])
        # All the rotten oranges start together, at minute 0.
        # 썩은 오렌지가 모두 0분에 함께 출발한다.
        queue = deque()
        for row in range(n):
            for col in range(m):
                if grid[row][col] == 2:
                    queue.append((row, col, 0))

        minute = 0
        while queue:
            row, col, minute = queue.popleft()
            for dr, dc in DIRECTIONS:
                nr, nc = row + dr, col + dc
                if 0 <= nr < n and 0 <= nc < m and grid[nr][nc] == 1:
                    grid[nr][nc] = 2
                    queue.append((nr, nc, minute + 1))

        # The last orange to leave the queue was the last to rot.
        # 큐에서 마지막에 나온 오렌지가 가장 늦게 썩은 것이다.
        return -1 if any(1 in line for line in grid) else minute
