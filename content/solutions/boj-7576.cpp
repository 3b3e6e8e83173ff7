#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int box[1000][1000];

int main() {
  // This makes cin quick enough for a million numbers.
  // 수를 백만 개까지 읽어야 하므로 cin을 빠르게 한다.
  ios::sync_with_stdio(false);
  // The width comes first.
  // 가로 칸 수가 먼저 주어진다.
  int m, n;
  cin >> m >> n;

  // All the ripe tomatoes start together, on day 0.
  // 익은 토마토가 모두 0일째에 함께 출발한다.
  queue<tuple<int, int, int>> q;
  int unripe = 0;
  for (int row = 0; row < n; row++) {
    for (int col = 0; col < m; col++) {
      cin >> box[row][col];
      if (box[row][col] == 1) q.push({row, col, 0});
      if (box[row][col] == 0) unripe++;
    }
  }

  int lastDay = 0;
  while (!q.empty()) {
    auto [row, col, day] = q.front();
    q.pop();
    lastDay = day;
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (box[nr][nc] != 0) continue;
      box[nr][nc] = 1;
      unripe--;
      q.push({nr, nc, day + 1});
    }
  }
  cout << (unripe == 0 ? lastDay : -1) << '\n';
}
