List<Integer> sizes =
    new ArrayList<>();
for (int r = 0; r < rows; r++)
  for (int c = 0; c < cols; c++)
    if (board[r][c] == '1'
        && !seen[r][c])
      sizes.add(fill(r, c));
