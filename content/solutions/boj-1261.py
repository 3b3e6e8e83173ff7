from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

# The width comes first.
# 가로 칸 수가 먼저 주어진다.
m, n = map(int, input().split())
wall = [list(map(int, input())) for _ in range(n)]

# dist: the fewest broken walls that are known so far.
# dist: 지금까지 알아낸, 부숴야 하는 벽의 최소 개수.
dist = [[float("inf")] * m for _ in range(n)]
dist[0][0] = 0
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for dr, dc in DIRECTIONS:
        nr, nc = row + dr, col + dc
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        cost = dist[row][col] + wall[nr][nc]
        if cost < dist[nr][nc]:
            dist[nr][nc] = cost
            # Free moves go in front, to keep the costs in order.
            # 공짜 이동을 앞에 넣어야 덱이 비용순으로 유지된다.
            if wall[nr][nc] == 0:
                queue.appendleft((nr, nc))
            else:
                queue.append((nr, nc))

print(dist[n - 1][m - 1])
