#include <deque>
#include <iostream>
#include <string>
#include <tuple>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
string maze[1000];

int main() {
  int n, m;
  cin >> n >> m;

  // The fires are queued before you. So in every minute the
  // fire spreads first, and one search serves both.
  // 불을 나보다 먼저 큐에 넣으면,
  // 탐색 한 번으로도 매분 불이 먼저 번진다.
  deque<tuple<int, int, int>> q;
  for (int row = 0; row < n; row++) {
    cin >> maze[row];
    for (int col = 0; col < m; col++) {
      if (maze[row][col] == 'F') q.push_front({row, col, 0});
      if (maze[row][col] == 'J') q.push_back({row, col, 0});
    }
  }

  while (!q.empty()) {
    auto [row, col, minutes] = q.front();
    q.pop_front();
    char who = maze[row][col];
    bool onEdge = row == 0 || row == n - 1 || col == 0 || col == m - 1;
    if (who == 'J' && onEdge) {
      cout << minutes + 1 << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      // A cell belongs to whoever comes first. Fire behind
      // you is always too late, so it need not follow.
      // 칸은 먼저 온 쪽이 차지한다. 내가 지나간 칸으로
      // 뒤따라오는 불은 나를 앞지를 수 없으니 무시해도 된다.
      if (maze[nr][nc] != '.') continue;
      maze[nr][nc] = who;
      q.push_back({nr, nc, minutes + 1});
    }
  }
  cout << "IMPOSSIBLE\n";
}
