if dist[x] + cost < dist[y]:
    dist[y] = dist[x] + cost
    if cost == 0:
        queue.appendleft(y)
    else:
        queue.append(y)
