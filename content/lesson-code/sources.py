for r in range(rows):
    for c in range(cols):
        if board[r][c] == 1:
            dist[r][c] = 0
            queue.append((r, c))
