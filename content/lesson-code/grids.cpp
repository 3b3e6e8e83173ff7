int dr[] = {1, 0, 0, -1};
int dc[] = {0, -1, 1, 0};
while (!queue.empty()) {
  auto [r, c] = queue.front();
  queue.pop_front();
  for (int i = 0; i < 4; i++) {
    int nr = r + dr[i];
    int nc = c + dc[i];
    if (nr < 0 || nr >= rows
        || nc < 0 || nc >= cols
        || board[nr][nc] != '1'
        || dist[nr][nc] != -1)
      continue;
    dist[nr][nc] = dist[r][c] + 1;
    queue.push_back({nr, nc});
  }
}
