queue = deque([start])
while queue:
    x = queue.popleft()
    for y in moves(x):
        queue.append(y)
