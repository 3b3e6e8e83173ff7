static int[] before(int x) {
  if (x % 2 == 0)
    return new int[] {x / 2};
  if (x % 10 == 1)
    return new int[] {x / 10};
  return new int[] {};
}
