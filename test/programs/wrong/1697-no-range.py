# Nothing stops the doubling.
from collections import deque

start, goal = map(int, input().split())
far = {start: 0}
queue = deque([start])
while goal not in far:
    here = queue.popleft()
    for there in (here - 1, here + 1, here * 2):
        if there not in far:
            far[there] = far[here] + 1  # at fault
            queue.append(there)  # at fault
print(far[goal])
