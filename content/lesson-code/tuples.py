def reach(s, c, distance):
    if s < 0 or s >= SIZE:
        return
    if dist[s][c] == -1:
        dist[s][c] = distance
        queue.append((s, c))
