from collections import deque

start, goal = map(int, input().split())
dist = [10**9] * 100001
dist[start] = 0
queue = deque([start])
while queue:
    x = queue.popleft()
    for y, cost in ((x - 1, 1), (x + 1, 1), (x * 2, 0)):
        if y < 0 or y > 100000:
            continue
        # lesson: costs
print(dist[goal])
