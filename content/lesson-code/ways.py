if not seen[y]:
    seen[y] = True
    dist[y] = dist[x] + 1
    queue.append(y)
if dist[y] == dist[x] + 1:  # <-
    ways[y] += ways[x]  # <-
