from collections import deque

LIMIT = 99999
n = int(input())

# dist[x]: fewest presses to show x, or -1 if not seen yet.
# dist[x]: x를 띄우는 최소 횟수. 방문 전에는 -1.
dist = [-1] * (LIMIT + 1)
dist[1] = 0
queue = deque([1])
while queue:
    x = queue.popleft()
    for nx in (x * 2, x // 3):
        # A value above the limit breaks the calculator.
        # 상한을 넘는 값은 계산기에 띄울 수 없다.
        if nx <= LIMIT and dist[nx] == -1:
            dist[nx] = dist[x] + 1
            queue.append(nx)

print(dist[n])
