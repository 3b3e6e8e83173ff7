dist = [0] * SIZE  # <-
seen = [False] * SIZE
seen[start] = True
queue = deque([start])
while queue:
    x = queue.popleft()
    for y in moves(x):
        if y < 0 or y >= SIZE:
            continue
        if seen[y]:
            continue
        seen[y] = True
        dist[y] = dist[x] + 1  # <-
        queue.append(y)
