#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
  // The width comes first.
  // 가로 칸 수가 먼저 주어진다.
  int m, n;
  cin >> m >> n;
  vector<string> maze(n);
  for (string& line : maze) cin >> line;

  // dist: the fewest broken walls that are known so far.
  // dist: 지금까지 알아낸, 부숴야 하는 벽의 최소 개수.
  vector<vector<int>> dist(n, vector<int>(m, INT_MAX));
  deque<pair<int, int>> q;
  dist[0][0] = 0;
  q.push_back({0, 0});
  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop_front();
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      int cost = maze[nr][nc] - '0';
      if (dist[row][col] + cost >= dist[nr][nc]) continue;
      dist[nr][nc] = dist[row][col] + cost;
      // Free moves go in front, to keep the costs in order.
      // 공짜 이동을 앞에 넣어야 덱이 비용순으로 유지된다.
      if (cost == 0) q.push_front({nr, nc});
      else q.push_back({nr, nc});
    }
  }
  cout << dist[n - 1][m - 1] << '\n';
}
