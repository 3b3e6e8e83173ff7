from collections import deque

LIMIT = 100000
n, k = map(int, input().split())

dist = [-1] * (LIMIT + 1)
# ways[x]: how many fastest routes lead to x.
# ways[x]: x까지 가장 빨리 가는 방법의 수.
ways = [0] * (LIMIT + 1)
dist[n] = 0
ways[n] = 1
queue = deque([n])
while queue:
    x = queue.popleft()
    if x == k:
        break
    for nx in (x - 1, x + 1, x * 2):
        if not 0 <= nx <= LIMIT:
            continue
        if dist[nx] == -1:
            dist[nx] = dist[x] + 1
            queue.append(nx)
        # Every move that arrives in the best time counts.
        # 가장 빠른 시간에 도착하는 이동은 모두 센다.
        if dist[nx] == dist[x] + 1:
            ways[nx] += ways[x]

print(dist[k])
print(ways[k])
