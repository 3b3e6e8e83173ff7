#include <algorithm>
#include <cstdio>
#include <map>
using namespace std;

long long x;
map<long long, long long> memo;

long long steps(long long y) {
  if (y <= x) return x - y;
  if (memo.count(y)) return memo[y];
  long long best = y - x;
  if (y % 2 == 0) best = min(best, steps(y / 2) + 1);
  else best = min(best, min(steps((y + 1) / 2), steps((y - 1) / 2)) + 2);
  return memo[y] = best;
}

int main() {
  long long y;
  scanf("%lld %lld", &x, &y);
  printf("%lld\n", steps(y));
}
