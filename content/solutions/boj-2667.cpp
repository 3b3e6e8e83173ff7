#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int n;
string grid[25];

// Counts the houses of one estate, and marks them by erasing.
// 한 단지의 집을 세면서, 지도에서 지워 방문 표시를 한다.
int countHouses(int startRow, int startCol) {
  queue<pair<int, int>> q;
  grid[startRow][startCol] = '0';
  q.push({startRow, startCol});
  int houses = 0;
  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop();
    houses++;
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (grid[nr][nc] != '1') continue;
      grid[nr][nc] = '0';
      q.push({nr, nc});
    }
  }
  return houses;
}

int main() {
  cin >> n;
  for (int row = 0; row < n; row++) cin >> grid[row];

  // A house that is still there starts a new estate.
  // 아직 남아 있는 집은 새 단지의 집이다.
  vector<int> sizes;
  for (int row = 0; row < n; row++)
    for (int col = 0; col < n; col++)
      if (grid[row][col] == '1')
        sizes.push_back(countHouses(row, col));

  sort(sizes.begin(), sizes.end());
  cout << sizes.size() << '\n';
  for (int houses : sizes) cout << houses << '\n';
}
