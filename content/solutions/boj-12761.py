from collections import deque

LIMIT = 100000
a, b, start, goal = map(int, input().split())

# dist[x]: moves to reach stone x, or -1 if not seen yet.
# dist[x]: x번 돌까지의 이동 횟수. 방문 전에는 -1.
dist = [-1] * (LIMIT + 1)
dist[start] = 0
queue = deque([start])
while queue:
    x = queue.popleft()
    if x == goal:
        break
    steps = (x - 1, x + 1, x - a, x + a, x - b, x + b)
    for nx in (*steps, x * a, x * b):
        if 0 <= nx <= LIMIT and dist[nx] == -1:
            dist[nx] = dist[x] + 1
            queue.append(nx)

print(dist[goal])
