vector<int> before(int x) {
  if (x % 2 == 0) return {x / 2};
  if (x % 10 == 1)
    return {x / 10};
  return {};
}
