void reach(
    int s, int c, int distance) {
  if (s < 0 || s >= SIZE) return;
  if (dist[s][c] == -1) {
    dist[s][c] = distance;
    queue.push_back({s, c});
  }
}
