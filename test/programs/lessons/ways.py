from collections import deque

start, goal = map(int, input().split())
seen = [False] * 100001
dist = [0] * 100001
ways = [0] * 100001
seen[start] = True
ways[start] = 1
queue = deque([start])
while queue:
    x = queue.popleft()
    for y in (x - 1, x + 1, x * 2):
        if y < 0 or y > 100000:
            continue
        # lesson: ways
print(dist[goal])
print(ways[goal])
