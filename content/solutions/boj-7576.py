from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def days_to_ripen(box, n, m):
    # All the ripe tomatoes start together, on day 0.
    # 익은 토마토가 모두 0일째에 함께 출발한다.
    queue = deque()
    for row in range(n):
        for col in range(m):
            if box[row][col] == 1:
                queue.append((row, col, 0))

    day = 0
    while queue:
        row, col, day = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if 0 <= nr < n and 0 <= nc < m and box[nr][nc] == 0:
                box[nr][nc] = 1
                queue.append((nr, nc, day + 1))

    # The last tomato to leave the queue was the last to ripen.
    # 큐에서 마지막에 나온 토마토가 가장 늦게 익은 것이다.
    return -1 if any(0 in line for line in box) else day


# The width comes first.
# 가로 칸 수가 먼저 주어진다.
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
print(days_to_ripen(box, n, m))
