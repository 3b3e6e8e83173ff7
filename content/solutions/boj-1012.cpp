#include <iostream>
#include <queue>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int n, m;
// The cabbages that no worm guards yet. A case ends with
// none left, so the field is clear for the next.
// 아직 지렁이가 없는 배추들. 케이스가 끝나면
// 하나도 남지 않으므로 따로 초기화할 필요가 없다.
bool unguarded[50][50];

void spreadWorm(int startRow, int startCol) {
  queue<pair<int, int>> q;
  unguarded[startRow][startCol] = false;
  q.push({startRow, startCol});
  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop();
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (!unguarded[nr][nc]) continue;
      unguarded[nr][nc] = false;
      q.push({nr, nc});
    }
  }
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int cabbages;
    cin >> m >> n >> cabbages;
    while (cabbages--) {
      // The column comes first.
      // 열이 먼저 주어진다.
      int col, row;
      cin >> col >> row;
      unguarded[row][col] = true;
    }
    int worms = 0;
    for (int row = 0; row < n; row++)
      for (int col = 0; col < m; col++)
        if (unguarded[row][col]) {
          spreadWorm(row, col);
          worms++;
        }
    cout << worms << '\n';
  }
}
