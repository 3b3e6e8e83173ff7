from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def solution(maps):
    # The map need not be square.
    # 맵은 정사각형이 아닐 수 있다.
    n = len(maps)
    m = len(maps[0])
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
            if maps[nr][nc] == 1 and dist[nr][nc] == -1:
                dist[nr][nc] = dist[row][col] + 1
                queue.append((nr, nc))
    return dist[n - 1][m - 1]
