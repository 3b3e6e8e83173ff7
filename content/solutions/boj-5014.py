from collections import deque


def fewest_presses(floors, start, goal, up, down):
    # dist[x]: presses to reach floor x, or -1 if not seen yet.
    # dist[x]: x층까지 누르는 횟수. 방문 전에는 -1.
    dist = [-1] * (floors + 1)
    dist[start] = 0
    queue = deque([start])
    while queue:
        x = queue.popleft()
        if x == goal:
            return dist[x]
        for nx in (x + up, x - down):
            # There is no floor 0.
            # 0층은 없다.
            if 1 <= nx <= floors and dist[nx] == -1:
                dist[nx] = dist[x] + 1
                queue.append(nx)
    return "use the stairs"


print(fewest_presses(*map(int, input().split())))
