from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Solution:
    def nearestExit(self, maze, entrance):
        n = len(maze)
        m = len(maze[0])
        row, col = entrance
        # Marking turns a cell into a wall. So the entrance is
        # never entered again, and never taken for an exit.
        # 방문한 칸은 벽으로 바꾼다. 그래서 입구에 다시 들어가
        # 출구로 착각하는 일이 없다.
        maze[row][col] = "+"
        queue = deque([(row, col, 0)])
        while queue:
            row, col, moves = queue.popleft()
            for dr, dc in DIRECTIONS:
                nr, nc = row + dr, col + dc
                if not (0 <= nr < n and 0 <= nc < m):
                    continue
                if maze[nr][nc] == "+":
                    continue
                if nr in (0, n - 1) or nc in (0, m - 1):
                    return moves + 1
                maze[nr][nc] = "+"
                queue.append((nr, nc, moves + 1))
        return -1
