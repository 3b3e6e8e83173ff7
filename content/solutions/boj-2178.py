from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m = map(int, input().split())
maze = [input() for _ in range(n)]

# dist: the cells on the way so far, or -1 if not seen yet.
# dist: 그 칸까지 지나온 칸의 수. 방문 전에는 -1.
dist = [[-1] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for dr, dc in DIRECTIONS:
        nr, nc = row + dr, col + dc
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        if maze[nr][nc] == "1" and dist[nr][nc] == -1:
            # Mark the cell now, so that it is queued only once.
            # 넣을 때 표시해야 같은 칸이 큐에 한 번만 들어간다.
            dist[nr][nc] = dist[row][col] + 1
            queue.append((nr, nc))

print(dist[n - 1][m - 1])
