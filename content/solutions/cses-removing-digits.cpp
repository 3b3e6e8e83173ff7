#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;

  // moves[x]: the fewest moves from x down to 0.
  // moves[x]: x를 0으로 만드는 최소 횟수.
  vector<int> moves(n + 1, n);
  moves[0] = 0;
  for (int x = 1; x <= n; x++) {
    for (int rest = x; rest > 0; rest /= 10) {
      int digit = rest % 10;
      // The digit 0 leads nowhere.
      // 숫자 0은 빼도 제자리다.
      if (digit == 0) continue;
      moves[x] = min(moves[x], moves[x - digit] + 1);
    }
  }
  cout << moves[n] << '\n';
}
