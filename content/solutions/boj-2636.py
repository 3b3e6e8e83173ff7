from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# Searches the outside air, and melts the cheese that it meets.
# 바깥 공기를 탐색하면서 닿은 치즈를 녹인다.
def melt(cheese, n, m):
    seen = [[False] * m for _ in range(n)]
    seen[0][0] = True
    queue = deque([(0, 0)])
    melted = 0
    while queue:
        row, col = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if 0 <= nr < n and 0 <= nc < m and not seen[nr][nc]:
                seen[nr][nc] = True
                if cheese[nr][nc]:
                    # It is not queued: air passes only next hour.
                    # 이 칸은 다음 시간부터 공기이므로 큐에 넣지 않는다.
                    cheese[nr][nc] = 0
                    melted += 1
                else:
                    queue.append((nr, nc))
    return melted


n, m = map(int, input().split())
cheese = [list(map(int, input().split())) for _ in range(n)]

hours = 0
last = 0
while melted := melt(cheese, n, m):
    hours += 1
    last = melted

print(hours)
print(last)
