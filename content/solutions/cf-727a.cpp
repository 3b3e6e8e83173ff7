#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int a, b;
  cin >> a >> b;

  // Go back from B: its last digit tells the last move.
  // B에서 거꾸로 간다. 끝자리를 보면 마지막 연산을 안다.
  vector<int> path = {b};
  while (b > a && (b % 2 == 0 || b % 10 == 1)) {
    b = b % 2 == 0 ? b / 2 : b / 10;
    path.push_back(b);
  }
  if (b != a) {
    cout << "NO\n";
    return 0;
  }

  // The numbers were found from B, but are printed from A.
  // B에서부터 찾았지만 출력은 A부터 한다.
  reverse(path.begin(), path.end());
  cout << "YES\n" << path.size() << '\n';
  for (int x : path) cout << x << ' ';
  cout << '\n';
}
