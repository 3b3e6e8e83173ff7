#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

// Four steps, and then the eight jumps of a knight.
// 앞의 넷은 걷기, 뒤의 여덟은 나이트처럼 뛰기.
const int DR[12] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
const int DC[12] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};
int blocked[200][200];
// A state is a cell and the number of jumps used.
// 상태는 칸과 지금까지 뛴 횟수다.
bool seen[200][200][31];

int fewestMoves(int h, int w, int k) {
  queue<tuple<int, int, int, int>> q;
  seen[0][0][0] = true;
  q.push({0, 0, 0, 0});
  while (!q.empty()) {
    auto [row, col, jumps, moves] = q.front();
    q.pop();
    if (row == h - 1 && col == w - 1) return moves;
    for (int d = 0; d < 12; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= h || nc < 0 || nc >= w) continue;
      int after = d < 4 ? jumps : jumps + 1;
      if (after > k || blocked[nr][nc]) continue;
      if (seen[nr][nc][after]) continue;
      seen[nr][nc][after] = true;
      q.push({nr, nc, after, moves + 1});
    }
  }
  return -1;
}

int main() {
  // The width comes before the height.
  // 가로 칸 수가 세로보다 먼저 주어진다.
  int k, w, h;
  cin >> k >> w >> h;
  for (int row = 0; row < h; row++)
    for (int col = 0; col < w; col++) cin >> blocked[row][col];
  cout << fewestMoves(h, w, k) << '\n';
}
