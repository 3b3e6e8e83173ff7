List<Integer> path =
    new ArrayList<>();
path.add(goal);
for (int x = goal; x != start;) {
  x = parent[x];
  path.add(x);
}
Collections.reverse(path);
