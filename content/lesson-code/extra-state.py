nb = broken
if board[nr][nc] == "1":
    nb += 1
if nb > 1:
    continue
if dist[nb][nr][nc] == -1:
    d = dist[broken][r][c] + 1
    dist[nb][nr][nc] = d
    queue.append((nr, nc, nb))
