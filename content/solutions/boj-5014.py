from collections import deque

floors, start, goal, up, down = map(int, input().split())

# dist[x]: presses to reach floor x, or -1 if not seen yet.
# dist[x]: x층까지 누르는 횟수. 방문 전에는 -1.
dist = [-1] * (floors + 1)
dist[start] = 0
queue = deque([start])
while queue:
    x = queue.popleft()
    if x == goal:
        break
    for nx in (x + up, x - down):
        # There is no floor 0.
        # 0층은 없다.
        if 1 <= nx <= floors and dist[nx] == -1:
            dist[nx] = dist[x] + 1
            queue.append(nx)

print("use the stairs" if dist[goal] == -1 else dist[goal])
