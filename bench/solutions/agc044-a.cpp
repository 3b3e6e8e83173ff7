#include <algorithm>
#include <cstdio>
#include <map>
using namespace std;

long long price[6], d;
map<long long, long long> memo;

long long cost(long long n) {
  if (n <= 1) return n * d;
  if (memo.count(n)) return memo[n];
  long long best = n < 4000000000000000000 / d ? n * d : 4000000000000000000;
  for (int k : {2, 3, 5}) {
    long long down = n % k, up = (k - down) % k;
    best = min(best, cost(n / k) + price[k] + down * d);
    best = min(best, cost((n + up) / k) + price[k] + up * d);
  }
  return memo[n] = best;
}

int main() {
  int t;
  scanf("%d", &t);
  while (t--) {
    long long n;
    scanf("%lld %lld %lld %lld %lld", &n, &price[2], &price[3], &price[5], &d);
    memo.clear();
    printf("%lld\n", cost(n));
  }
}
