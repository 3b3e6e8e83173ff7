#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const string LETTERS = "UDLR";
string grid[1000];
// cameBy: the direction of the move that first reached a cell.
// cameBy: 그 칸에 처음 도착할 때 움직인 방향.
int cameBy[1000][1000];
bool seen[1000][1000];

// Undoes the moves from B back to A, and turns them round.
// B에서 A까지 이동을 되짚은 뒤 순서를 뒤집는다.
string pathTo(int row, int col) {
  string path;
  while (grid[row][col] != 'A') {
    int d = cameBy[row][col];
    path += LETTERS[d];
    row -= DR[d];
    col -= DC[d];
  }
  reverse(path.begin(), path.end());
  return path;
}

int main() {
  int n, m;
  cin >> n >> m;
  queue<pair<int, int>> q;
  for (int row = 0; row < n; row++) {
    cin >> grid[row];
    for (int col = 0; col < m; col++)
      if (grid[row][col] == 'A') {
        seen[row][col] = true;
        q.push({row, col});
      }
  }

  while (!q.empty()) {
    auto [row, col] = q.front();
    q.pop();
    if (grid[row][col] == 'B') {
      string path = pathTo(row, col);
      cout << "YES\n" << path.size() << '\n' << path << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (grid[nr][nc] == '#' || seen[nr][nc]) continue;
      seen[nr][nc] = true;
      cameBy[nr][nc] = d;
      q.push({nr, nc});
    }
  }
  cout << "NO\n";
}
