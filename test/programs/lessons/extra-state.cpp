#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <string>
using namespace std;

string board[1000];
int dist[2][1000][1000];

int main() {
  int rows, cols;
  cin >> rows >> cols;
  for (int r = 0; r < rows; r++) {
    cin >> board[r];
    for (auto& layer : dist) fill_n(layer[r], cols, -1);
  }
  dist[0][0][0] = 1;
  for (deque<array<int, 3>> queue = {{0, 0, 0}}; !queue.empty(); queue.pop_front()) {
    auto [r, c, broken] = queue.front();
    if (r == rows - 1 && c == cols - 1) {
      cout << dist[broken][r][c] << "\n";
      return 0;
    }
    for (auto [nr, nc] : {pair{r + 1, c}, pair{r - 1, c}, pair{r, c + 1}, pair{r, c - 1}}) {
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      // lesson: extra-state
    }
  }
  cout << "-1\n";
}
