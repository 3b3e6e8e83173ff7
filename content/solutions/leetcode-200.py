from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# Sinks one island, so that it is not counted again.
# 섬 하나를 지워서 다시 세지 않게 한다.
def sink(grid, row, col):
    grid[row][col] = "0"
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]):
                # The cells are characters, not numbers.
                # 칸의 값은 수가 아니라 문자다.
                if grid[nr][nc] == "1":
                    grid[nr][nc] = "0"
                    queue.append((nr, nc))


class Solution:
    def numIslands(self, grid):
        islands = 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if grid[row][col] == "1":
                    sink(grid, row, col)
                    islands += 1
        return islands
