deque<int> queue = {start};
while (!queue.empty()) {
  int x = queue.front();
  queue.pop_front();
  for (int y : moves(x)) {
    queue.push_back(y);
  }
}
