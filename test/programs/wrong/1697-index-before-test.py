# The table is read before the position is known to be inside it.
from collections import deque

start, goal = map(int, input().split())
far = [-1] * 100001
far[start] = 0
queue = deque([start])
while far[goal] < 0:
    here = queue.popleft()
    for there in (here - 1, here + 1, here * 2):
        if far[there] < 0 and 0 <= there <= 100000:  # at fault
            far[there] = far[here] + 1
            queue.append(there)
print(far[goal])
