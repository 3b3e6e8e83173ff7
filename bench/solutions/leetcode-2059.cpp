class Solution {
 public:
  int minimumOperations(vector<int> &nums, int start, int goal) {
    vector<int> dist(1001, -1);
    queue<int> q;
    q.push(start);
    dist[start] = 0;
    while (!q.empty()) {
      int x = q.front();
      q.pop();
      for (int k : nums) {
        for (int y : {x + k, x - k, x ^ k}) {
          if (y == goal) return dist[x] + 1;
          if (y < 0 || y > 1000 || dist[y] != -1) continue;
          dist[y] = dist[x] + 1;
          q.push(y);
        }
      }
    }
    return -1;
  }
};
