from collections import deque

DIRECTIONS = [(0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1),
              (-1, 0, 0), (1, 0, 0)]


def days_to_ripen(boxes, h, n, m):
    # All the ripe tomatoes start together, on day 0.
    # 익은 토마토가 모두 0일째에 함께 출발한다.
    queue = deque()
    unripe = 0
    for layer in range(h):
        for row in range(n):
            for col in range(m):
                if boxes[layer][row][col] == 1:
                    queue.append((layer, row, col, 0))
                elif boxes[layer][row][col] == 0:
                    unripe += 1

    day = 0
    while queue:
        layer, row, col, day = queue.popleft()
        for dl, dr, dc in DIRECTIONS:
            nl, nr, nc = layer + dl, row + dr, col + dc
            if 0 <= nl < h and 0 <= nr < n and 0 <= nc < m:
                if boxes[nl][nr][nc] == 0:
                    boxes[nl][nr][nc] = 1
                    unripe -= 1
                    queue.append((nl, nr, nc, day + 1))

    # The last tomato to leave the queue was the last to ripen.
    # 큐에서 마지막에 나온 토마토가 가장 늦게 익은 것이다.
    return day if unripe == 0 else -1


m, n, h = map(int, input().split())
boxes = [[list(map(int, input().split())) for _ in range(n)]
         for _ in range(h)]
print(days_to_ripen(boxes, h, n, m))
