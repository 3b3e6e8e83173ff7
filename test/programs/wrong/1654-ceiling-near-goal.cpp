class Solution {
 public:
  int minimumJumps(vector<int> &forbidden, int a, int b, int x) {
    vector<vector<int>> dist(2, vector<int>(6001, -1));
    for (int cell : forbidden) dist[0][cell] = dist[1][cell] = -2;
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 0;
    while (!q.empty()) {
      int p = q.front().first, back = q.front().second;
      q.pop();
      if (p == x) return dist[back][p];
      if (p + a <= max(x, *max_element(forbidden.begin(), forbidden.end()) + a + b) && dist[0][p + a] == -1) {
        dist[0][p + a] = dist[back][p] + 1;
        q.push({p + a, 0});
      }
      if (back == 0 && p - b >= 0 && dist[1][p - b] == -1) {
        dist[1][p - b] = dist[back][p] + 1;
        q.push({p - b, 1});
      }
    }
    return -1;
  }
};
