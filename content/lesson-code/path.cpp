vector<int> path = {goal};
for (int x = goal; x != start;) {
  x = parent[x];
  path.push_back(x);
}
reverse(path.begin(), path.end());
