#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> maze(n);
  for (string& line : maze) cin >> line;

  // dist: the cells on the way so far, or -1 if not seen yet.
  // dist: 그 칸까지 지나온 칸의 수. 방문 전에는 -1.
  vector<vector<int>> dist(n, vector<int>(m, -1));
  queue<pair<int, int>> q;
  dist[0][0] = 1;
  q.push({0, 0});
  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop();
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (maze[nr][nc] == '0' || dist[nr][nc] != -1) continue;
      // Mark the cell now, so that it is queued only once.
      // 넣을 때 표시해야 같은 칸이 큐에 한 번만 들어간다.
      dist[nr][nc] = dist[row][col] + 1;
      q.push({nr, nc});
    }
  }
  cout << dist[n - 1][m - 1] << '\n';
}
