#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int n, m;
int height[300][300];
bool seen[300][300];

// Visits one piece of ice, and melts it by one year.
// 얼음 한 덩어리를 탐색하면서 1년만큼 녹인다.
void meltPiece(int startRow, int startCol) {
  queue<pair<int, int>> q;
  seen[startRow][startCol] = true;
  q.push({startRow, startCol});
  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop();
    for (int d = 0; d < 4; d++) {
      // The edge is water, so a neighbour is never outside.
      // 가장자리는 물이라서 이웃이 격자를 벗어나지 않는다.
      int nr = row + DR[d];
      int nc = col + DC[d];
      // A marked cell was ice this year, even if it is 0 now.
      // 방문한 칸은 지금 0이더라도 올해는 얼음이었다.
      if (seen[nr][nc]) continue;
      if (height[nr][nc] == 0) {
        height[row][col] = max(height[row][col] - 1, 0);
      } else {
        seen[nr][nc] = true;
        q.push({nr, nc});
      }
    }
  }
}

int main() {
  cin >> n >> m;
  for (int row = 0; row < n; row++)
    for (int col = 0; col < m; col++) cin >> height[row][col];

  for (int years = 0;; years++) {
    memset(seen, false, sizeof seen);
    int pieces = 0;
    for (int row = 0; row < n; row++)
      for (int col = 0; col < m; col++)
        if (height[row][col] > 0 && !seen[row][col]) {
          meltPiece(row, col);
          pieces++;
        }
    if (pieces != 1) {
      cout << (pieces == 0 ? 0 : years) << '\n';
      break;
    }
  }
}
