#include <bits/stdc++.h>
using namespace std;
#define int long long
queue<int> numbers;
signed main() {
  int n;
  cin >> n;
  numbers.push(n + 100);
  cout << numbers.front() << '\n';
}
