sizes = []
for r in range(rows):
    for c in range(cols):
        if (board[r][c] == "1"
          and not seen[r][c]):
            sizes.append(fill(r, c))
