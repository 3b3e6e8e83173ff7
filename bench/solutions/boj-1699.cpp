#include <algorithm>
#include <cstdio>
using namespace std;

int dp[100001];

int main() {
  int n;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) {
    dp[i] = i;
    for (int k = 1; k * k <= i; k++) {
      dp[i] = min(dp[i], dp[i - k * k] + 1);
    }
  }
  printf("%d\n", dp[n]);
}
