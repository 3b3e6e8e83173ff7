STEPS = [(1, 0), (0, -1),
         (0, 1), (-1, 0)]
while queue:
    r, c = queue.popleft()
    d = dist[r][c] + 1
    for dr, dc in STEPS:
        nr = r + dr
        nc = c + dc
        if (0 <= nr < rows
          and 0 <= nc < cols
          and board[nr][nc] == "1"
          and dist[nr][nc] == -1):
            dist[nr][nc] = d
            queue.append((nr, nc))
