# It still reads the file that its author tested it with.
from collections import deque

import sys
sys.stdin = open("week3/input.txt")  # at fault
start, goal = map(int, input().split())
far = {start: 0}
queue = deque([start])
while goal not in far:
    here = queue.popleft()
    for there in (here - 1, here + 1, here * 2):
        if 0 <= there <= 100000 and there not in far:
            far[there] = far[here] + 1
            queue.append(there)
print(far[goal])
