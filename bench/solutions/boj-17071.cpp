#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int dist[2][500001];

int main() {
  int n, k;
  scanf("%d %d", &n, &k);
  memset(dist, -1, sizeof dist);
  queue<pair<int, int>> q;
  q.push({n, 0});
  dist[0][n] = 0;
  while (!q.empty()) {
    int x = q.front().first, t = q.front().second + 1;
    q.pop();
    for (int y : {x - 1, x + 1, x * 2}) {
      if (y < 0 || y > 500000 || dist[t % 2][y] != -1) continue;
      dist[t % 2][y] = t;
      q.push({y, t});
    }
  }
  for (int t = 0; k <= 500000; k += ++t) {
    if (dist[t % 2][k] != -1 && dist[t % 2][k] <= t) {
      printf("%d\n", t);
      return 0;
    }
  }
  printf("-1\n");
}
