vector<int> dist(SIZE); // <-
vector<bool> seen(SIZE);
seen[start] = true;
deque<int> queue = {start};
while (!queue.empty()) {
  int x = queue.front();
  queue.pop_front();
  for (int y : moves(x)) {
    if (y < 0 || y >= SIZE)
      continue;
    if (seen[y]) continue;
    seen[y] = true;
    dist[y] = dist[x] + 1; // <-
    queue.push_back(y);
  }
}
