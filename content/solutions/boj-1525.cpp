#include <iostream>
#include <queue>
#include <unordered_map>
using namespace std;

// A frame is one number: its tiles, read row by row.
// 판은 조각을 행 순서대로 이어 쓴 수 하나로 나타낸다.
const int GOAL = 123456780;
const int PLACE[3][3] = {
  {100000000, 10000000, 1000000},
  {100000, 10000, 1000},
  {100, 10, 1},
};
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int fewestMoves(int start) {
  unordered_map<int, int> dist = {{start, 0}};
  queue<int> q;
  q.push(start);
  while (!q.empty()) {
    int frame = q.front();
    q.pop();
    int moves = dist[frame];
    if (frame == GOAL) return moves;
    int gap = 0;
    while (frame / PLACE[gap / 3][gap % 3] % 10 != 0) gap++;
    int row = gap / 3;
    int col = gap % 3;
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr > 2 || nc < 0 || nc > 2) continue;
      // The tile's digit moves from its place to the gap's.
      // 조각의 숫자를 원래 자리에서 빈칸의 자리로 옮긴다.
      int tile = frame / PLACE[nr][nc] % 10;
      int slid = frame + tile * (PLACE[row][col] - PLACE[nr][nc]);
      if (dist.count(slid)) continue;
      dist[slid] = moves + 1;
      q.push(slid);
    }
  }
  return -1;
}

int main() {
  int start = 0;
  for (int i = 0; i < 9; i++) {
    int tile;
    cin >> tile;
    start = start * 10 + tile;
  }
  cout << fewestMoves(start) << '\n';
}
