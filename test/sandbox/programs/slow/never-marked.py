from collections import deque
queue, seen = deque([0]), {0}
while queue:
    x = queue.popleft()
    for y in (x - 1, x + 1):
        if -9 <= y <= 9 and y not in seen:
            queue.append(y)
