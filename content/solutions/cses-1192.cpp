#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int n, m;
string grid[1000];

// Fills one room with walls, so that it is not counted again.
// 방 하나를 벽으로 메워서 다시 세지 않게 한다.
void fillRoom(int startRow, int startCol) {
  queue<pair<int, int>> q;
  grid[startRow][startCol] = '#';
  q.push({startRow, startCol});
  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop();
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (grid[nr][nc] == '#') continue;
      // Mark the cell now, so that it is queued only once.
      // 넣을 때 표시해야 같은 칸이 큐에 한 번만 들어간다.
      grid[nr][nc] = '#';
      q.push({nr, nc});
    }
  }
}

int main() {
  cin >> n >> m;
  for (int row = 0; row < n; row++) cin >> grid[row];

  int rooms = 0;
  for (int row = 0; row < n; row++)
    for (int col = 0; col < m; col++)
      if (grid[row][col] == '.') {
        fillRoom(row, col);
        rooms++;
      }
  cout << rooms << '\n';
}
