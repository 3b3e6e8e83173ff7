#include <cstdio>
#include <queue>
using namespace std;

int dist[1101][1101];
queue<pair<int, int>> q;

void go(int s, int c, int d) {
  if (s < 0 || s > 1100 || dist[s][c] != 0) return;
  dist[s][c] = d + 1;
  q.push({s, c});
}

int main() {
  int goal;
  scanf("%d", &goal);
  go(1, 0, 0);
  while (!q.empty()) {
    int s = q.front().first, c = q.front().second;
    q.pop();
    if (s == goal) {
      printf("%d\n", dist[s][c] - 1);
      break;
    }
    go(s, s, dist[s][c]);
    if (c > 0) go(s + c, c, dist[s][c]);
    go(s - 1, c, dist[s][c]);
  }
}
