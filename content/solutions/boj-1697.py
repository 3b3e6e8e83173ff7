from collections import deque

# Going past 100000 and back is never faster.
# 100000을 넘었다가 돌아오는 길은 더 빠르지 않다.
LIMIT = 100000
n, k = map(int, input().split())

# dist[x]: seconds to reach x, or -1 if not seen yet.
# dist[x]: x까지 걸리는 시간. 방문 전에는 -1.
dist = [-1] * (LIMIT + 1)
dist[n] = 0
queue = deque([n])
while queue:
    x = queue.popleft()
    if x == k:
        break
    for nx in (x - 1, x + 1, x * 2):
        # Test the range first, and only then the array.
        # 범위를 먼저 확인한 뒤에 배열을 본다.
        if 0 <= nx <= LIMIT and dist[nx] == -1:
            dist[nx] = dist[x] + 1
            queue.append(nx)

print(dist[k])
