#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// The eight jumps of a knight.
// 나이트가 뛰는 여덟 방향.
const int DR[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int DC[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

int solveCase() {
  int n, startRow, startCol, goalRow, goalCol;
  cin >> n >> startRow >> startCol >> goalRow >> goalCol;

  // Each case gets a new table. -1 means not seen yet.
  // 케이스마다 표를 새로 만든다. 방문 전에는 -1.
  vector<vector<int>> dist(n, vector<int>(n, -1));
  queue<pair<int, int>> q;
  dist[startRow][startCol] = 0;
  q.push({startRow, startCol});
  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop();
    for (int d = 0; d < 8; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (dist[nr][nc] != -1) continue;
      dist[nr][nc] = dist[row][col] + 1;
      q.push({nr, nc});
    }
  }
  return dist[goalRow][goalCol];
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) cout << solveCase() << '\n';
}
