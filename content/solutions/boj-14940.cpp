#include <iostream>
#include <queue>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int dist[1000][1000];

int main() {
  // This makes cin quick enough for a million numbers.
  // 수를 백만 개까지 읽어야 하므로 cin을 빠르게 한다.
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;

  queue<pair<int, int>> q;
  for (int row = 0; row < n; row++) {
    for (int col = 0; col < m; col++) {
      int cell;
      cin >> cell;
      // Only open cells start at -1, so only they are entered.
      // 길만 -1로 시작하므로 탐색은 길에만 들어간다.
      dist[row][col] = cell == 1 ? -1 : 0;
      if (cell == 2) q.push({row, col});
    }
  }

  // One search from the goal gives every cell's distance.
  // 목표에서 한 번만 탐색하면 모든 칸의 거리가 나온다.
  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop();
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (dist[nr][nc] != -1) continue;
      dist[nr][nc] = dist[row][col] + 1;
      q.push({nr, nc});
    }
  }

  for (int row = 0; row < n; row++) {
    for (int col = 0; col < m; col++) cout << dist[row][col] << ' ';
    cout << '\n';
  }
}
