# Nothing remembers where the search has been.
from collections import deque

start, goal = map(int, input().split())
queue = deque([(start, 0)])
while queue[0][0] != goal:
    here, far = queue.popleft()
    for there in (here - 1, here + 1, here * 2):
        if 0 <= there <= 100000:
            queue.append((there, far + 1))  # at fault
print(queue[0][1])
