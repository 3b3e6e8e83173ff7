# It reads the two numbers of one line with two calls.
from collections import deque

start = int(input())  # at fault
goal = int(input())
far = {start: 0}
queue = deque([start])
while goal not in far:
    here = queue.popleft()
    for there in (here - 1, here + 1, here * 2):
        if 0 <= there <= 100000 and there not in far:
            far[there] = far[here] + 1
            queue.append(there)
print(far[goal])
