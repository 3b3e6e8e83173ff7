int[] dist = new int[SIZE]; // <-
boolean[] seen =
    new boolean[SIZE];
seen[start] = true;
Deque<Integer> queue =
    new ArrayDeque<>();
queue.add(start);
while (!queue.isEmpty()) {
  int x = queue.poll();
  for (int y : moves(x)) {
    if (y < 0 || y >= SIZE)
      continue;
    if (seen[y]) continue;
    seen[y] = true;
    dist[y] = dist[x] + 1; // <-
    queue.add(y);
  }
}
