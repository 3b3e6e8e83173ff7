for (int r = 0; r < rows; r++)
  for (int c = 0; c < cols; c++)
    if (board[r][c] == 1) {
      dist[r][c] = 0;
      queue.add(new int[] {r, c});
    }
