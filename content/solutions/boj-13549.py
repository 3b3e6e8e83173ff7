from collections import deque

LIMIT = 100000
n, k = map(int, input().split())

# dist[x]: the least time to x that is known so far.
# dist[x]: 지금까지 알아낸 x까지의 최소 시간.
dist = [float("inf")] * (LIMIT + 1)
dist[n] = 0
queue = deque([n])
while queue:
    x = queue.popleft()
    if x == k:
        break
    for nx, cost in ((x * 2, 0), (x - 1, 1), (x + 1, 1)):
        if 0 <= nx <= LIMIT and dist[x] + cost < dist[nx]:
            dist[nx] = dist[x] + cost
            # Free moves go in front, to keep the times in order.
            # 공짜 이동을 앞에 넣어야 덱이 시간순으로 유지된다.
            if cost == 0:
                queue.appendleft(nx)
            else:
                queue.append(nx)

print(dist[k])
