#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
string grid[1000];
// A state is a cell and the walls broken so far: 0 or 1.
// 상태는 칸과 지금까지 부순 벽의 수(0 또는 1)다.
bool seen[1000][1000][2];

int fewestCells(int n, int m) {
  queue<tuple<int, int, int, int>> q;
  seen[0][0][0] = true;
  q.push({0, 0, 0, 1});
  while (!q.empty()) {
    auto [row, col, broken, cells] = q.front();
    q.pop();
    if (row == n - 1 && col == m - 1) return cells;
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      // Entering a wall breaks it.
      // 벽이 있는 칸에 들어가면 벽을 하나 부순 것이다.
      int after = grid[nr][nc] == '1' ? broken + 1 : broken;
      if (after > 1 || seen[nr][nc][after]) continue;
      seen[nr][nc][after] = true;
      q.push({nr, nc, after, cells + 1});
    }
  }
  return -1;
}

int main() {
  int n, m;
  cin >> n >> m;
  for (int row = 0; row < n; row++) cin >> grid[row];
  cout << fewestCells(n, m) << '\n';
}
