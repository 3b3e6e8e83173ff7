from collections import deque

a, k = map(int, input().split())

# dist[x]: fewest moves to make x, or -1 if not seen yet.
# dist[x]: x를 만드는 최소 횟수. 방문 전에는 -1.
dist = [-1] * (k + 1)
dist[a] = 0
queue = deque([a])
while queue:
    x = queue.popleft()
    if x == k:
        break
    for nx in (x + 1, x * 2):
        # No move goes down, so a value above K is of no use.
        # 수는 줄지 않으니 K보다 큰 값은 필요 없다.
        if nx <= k and dist[nx] == -1:
            dist[nx] = dist[x] + 1
            queue.append(nx)

print(dist[k])
