if (dist[x] + cost < dist[y]) {
  dist[y] = dist[x] + cost;
  if (cost == 0)
    queue.push_front(y);
  else
    queue.push_back(y);
}
