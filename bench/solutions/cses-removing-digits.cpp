#include <algorithm>
#include <cstdio>
using namespace std;

int dp[1000001];

int main() {
  int n;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) {
    dp[i] = i;
    for (int rest = i; rest > 0; rest /= 10) {
      int digit = rest % 10;
      if (digit > 0) dp[i] = min(dp[i], dp[i - digit] + 1);
    }
  }
  printf("%d\n", dp[n]);
}
