// A million calls deep, which fits because a judge's stack is as large as its memory limit.
#include <algorithm>
#include <cstdio>

int known[1000001];

int steps(int n) {
  volatile char frame[40] = {};
  if (n == 1 || known[n]) return known[n];
  int best = steps(n - 1);
  for (int k = 2; k <= 3; k++)
    if (n % k == 0) best = std::min(best, steps(n / k));
  return known[n] = best + 1 + frame[3];
}

int main() {
  int n;
  scanf("%d", &n);
  printf("%d", steps(n));
}
