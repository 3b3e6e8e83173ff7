class Solution {
 public:
  int racecar(int target) {
    vector<int> dp(target + 1, 0);
    for (int t = 1; t <= target; t++) {
      int n = 1;
      while ((1 << n) - 1 < t) n++;
      int over = (1 << n) - 1 - t;
      dp[t] = over == 0 ? n : n + 1 + dp[over];
      for (int m = 0; m < n - 1; m++) {
        dp[t] = min(dp[t], n + m + 1 + dp[t - (1 << (n - 1)) + (1 << m)]);
      }
    }
    return dp[target];
  }
};
