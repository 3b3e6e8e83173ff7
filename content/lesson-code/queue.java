Deque<Integer> queue =
    new ArrayDeque<>();
queue.add(start);
while (!queue.isEmpty()) {
  int x = queue.poll();
  for (int y : moves(x)) {
    queue.add(y);
  }
}
