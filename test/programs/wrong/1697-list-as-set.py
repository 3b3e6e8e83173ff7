# Each test goes through the whole list of visited positions.
from collections import deque

start, goal = map(int, input().split())
visited = [start]
queue = deque([(start, 0)])
while queue[0][0] != goal:
    here, far = queue.popleft()
    for there in (here - 1, here + 1, here * 2):
        if 0 <= there <= 100000 and there not in visited:  # at fault
            visited.append(there)
            queue.append((there, far + 1))
print(queue[0][1])
