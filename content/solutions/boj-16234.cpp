#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int n, low, high;
int people[50][50];
bool seen[50][50];

// Evens out one union. Says whether any border was open.
// 연합 하나의 인구를 고르게 한다. 국경이 열렸는지 돌려준다.
bool share(int startRow, int startCol) {
  // The list of cells is also the queue.
  // 칸의 목록을 큐로도 쓴다.
  vector<pair<int, int>> cells = {{startRow, startCol}};
  seen[startRow][startCol] = true;
  int sum = 0;
  for (size_t i = 0; i < cells.size(); i++) {
    auto [row, col] = cells[i];
    sum += people[row][col];
    for (int d = 0; d < 4; d++) {
      int nr = row + DR[d];
      int nc = col + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      int gap = abs(people[row][col] - people[nr][nc]);
      if (seen[nr][nc] || gap < low || gap > high) continue;
      seen[nr][nc] = true;
      cells.push_back({nr, nc});
    }
  }
  // These cells are marked, so no other union uses them today.
  // 방문 표시가 되어 있어서 오늘 다른 연합에는 영향이 없다.
  for (auto [row, col] : cells)
    people[row][col] = sum / cells.size();
  return cells.size() > 1;
}

bool passDay() {
  memset(seen, false, sizeof seen);
  bool moved = false;
  for (int row = 0; row < n; row++)
    for (int col = 0; col < n; col++)
      if (!seen[row][col] && share(row, col)) moved = true;
  return moved;
}

int main() {
  cin >> n >> low >> high;
  for (int row = 0; row < n; row++)
    for (int col = 0; col < n; col++) cin >> people[row][col];
  int days = 0;
  while (passDay()) days++;
  cout << days << '\n';
}
