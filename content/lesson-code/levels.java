static int[] moves(int x) {
  return new int[] {
    x - 1, x + 1, x * 2};
}
