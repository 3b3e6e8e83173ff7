#include <algorithm>
#include <cstdio>
#include <map>
using namespace std;

int x, y;
map<int, int> memo;

int cost(int n) {
  if (n <= 1) return n * x;
  if (memo.count(n)) return memo[n];
  if (n % 2 == 0) return memo[n] = min(n * x, cost(n / 2) + y);
  return memo[n] = min(cost(n - 1), cost(n + 1)) + x;
}

int main() {
  int n;
  scanf("%d %d %d", &n, &x, &y);
  printf("%d\n", cost(n));
}
