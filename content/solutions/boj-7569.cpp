#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

// Four directions within a box, and then down and up.
// 상자 안의 네 방향과 아래층, 위층.
const int DL[6] = {0, 0, 0, 0, -1, 1};
const int DR[6] = {-1, 1, 0, 0, 0, 0};
const int DC[6] = {0, 0, -1, 1, 0, 0};
int box[100][100][100];

int main() {
  // This makes cin quick enough for a million numbers.
  // 수를 백만 개까지 읽어야 하므로 cin을 빠르게 한다.
  ios::sync_with_stdio(false);
  int m, n, h;
  cin >> m >> n >> h;

  // All the ripe tomatoes start together, on day 0.
  // 익은 토마토가 모두 0일째에 함께 출발한다.
  queue<tuple<int, int, int, int>> q;
  int unripe = 0;
  for (int layer = 0; layer < h; layer++)
    for (int row = 0; row < n; row++)
      for (int col = 0; col < m; col++) {
        int& tomato = box[layer][row][col];
        cin >> tomato;
        if (tomato == 1) q.push({layer, row, col, 0});
        if (tomato == 0) unripe++;
      }

  int lastDay = 0;
  while (!q.empty()) {
    auto [layer, row, col, day] = q.front();
    q.pop();
    lastDay = day;
    for (int d = 0; d < 6; d++) {
      int nl = layer + DL[d];
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (nl < 0 || nl >= h || box[nl][nr][nc] != 0) continue;
      box[nl][nr][nc] = 1;
      unripe--;
      q.push({nl, nr, nc, day + 1});
    }
  }
  cout << (unripe == 0 ? lastDay : -1) << '\n';
}
