if (!seen[y]) {
  seen[y] = true;
  dist[y] = dist[x] + 1;
  queue.add(y);
}
if (dist[y] == dist[x] + 1) // <-
  ways[y] += ways[x]; // <-
