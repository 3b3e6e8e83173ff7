int nb = broken;
if (board[nr][nc] == '1') nb++;
if (nb > 1) continue;
if (dist[nb][nr][nc] == -1) {
  dist[nb][nr][nc] =
      dist[broken][r][c] + 1;
  queue.add(
      new int[] {nr, nc, nb});
}
