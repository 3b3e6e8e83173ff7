vector<int> moves(int x) {
  return {x - 1, x + 1, x * 2};
}
