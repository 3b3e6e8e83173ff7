class Solution {
  public int brokenCalc(int startValue, int target) {
    // Go back from target. An odd value is not a double.
    // target에서 거꾸로 간다. 홀수는 두 배 해서 나올 수 없다.
    int moves = 0;
    while (target > startValue) {
      // Halving first beats adding 2 and then halving.
      // 2를 더하고 나누느니 먼저 나누는 쪽이 빠르다.
      if (target % 2 == 0) target /= 2;
      else target++;
      moves++;
    }
    // What is left of the way is all subtractions.
    // 남은 차이는 모두 빼기로 채운다.
    return moves + startValue - target;
  }
}
