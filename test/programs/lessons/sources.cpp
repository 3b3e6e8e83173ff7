#include <cstdio>
#include <deque>
using namespace std;

int board[1000][1000], dist[1000][1000], rows, cols, unripe, days;

int main() {
  scanf("%d %d", &cols, &rows);
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      scanf("%d", &board[r][c]);
      unripe += board[r][c] == 0;
    }
  deque<pair<int, int>> queue;
  // lesson: sources
  for (; !queue.empty(); queue.pop_front()) {
    auto [r, c] = queue.front();
    days = dist[r][c];
    for (auto [nr, nc] : {pair{r + 1, c}, pair{r - 1, c}, pair{r, c + 1}, pair{r, c - 1}})
      if (nr >= 0 && nr < rows && nc >= 0 && nc < cols && board[nr][nc] == 0) {
        board[nr][nc] = 1;
        dist[nr][nc] = days + 1;
        unripe--;
        queue.push_back({nr, nc});
      }
  }
  printf("%d\n", unripe ? -1 : days);
}
