from collections import deque

start, goal = map(int, input().split())
parent = {start: start}
queue = deque([start])
while queue:
    x = queue.popleft()
    for y in (x - 1, x + 1, x * 2):
        if 0 <= y <= 100000 and y not in parent:
            parent[y] = x
            queue.append(y)
# lesson: path
print(len(path) - 1)
print(*path)
