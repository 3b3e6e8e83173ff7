#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int n, m;
string grid[50];

// The distance from one cell to the farthest that it reaches.
// 한 칸에서 갈 수 있는 가장 먼 칸까지의 거리.
int farthest(int startRow, int startCol) {
  vector<vector<int>> dist(n, vector<int>(m, -1));
  queue<pair<int, int>> q;
  dist[startRow][startCol] = 0;
  q.push({startRow, startCol});
  int last = 0;
  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop();
    last = dist[row][col];
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (grid[nr][nc] == 'W' || dist[nr][nc] != -1) continue;
      dist[nr][nc] = last + 1;
      q.push({nr, nc});
    }
  }
  return last;
}

int main() {
  cin >> n >> m;
  for (int row = 0; row < n; row++) cin >> grid[row];

  // Any cell of land may hold a treasure, so try them all.
  // 보물은 어느 육지에나 있을 수 있으니 모두 해 본다.
  int best = 0;
  for (int row = 0; row < n; row++)
    for (int col = 0; col < m; col++)
      if (grid[row][col] == 'L')
        best = max(best, farthest(row, col));
  cout << best << '\n';
}
