from collections import deque

cols, rows = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(rows)]
dist = [[-1] * cols for _ in range(rows)]
queue = deque()
# lesson: sources
days = 0
while queue:
    r, c = queue.popleft()
    days = dist[r][c]
    for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= nr < rows and 0 <= nc < cols and board[nr][nc] == 0:
            board[nr][nc] = 1
            dist[nr][nc] = days + 1
            queue.append((nr, nc))
print(-1 if any(0 in row for row in board) else days)
