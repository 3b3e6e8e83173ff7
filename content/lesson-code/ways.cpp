if (!seen[y]) {
  seen[y] = true;
  dist[y] = dist[x] + 1;
  queue.push_back(y);
}
if (dist[y] == dist[x] + 1) // <-
  ways[y] += ways[x]; // <-
