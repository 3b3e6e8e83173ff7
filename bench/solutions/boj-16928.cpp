#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int jump[101], dist[101];

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n + m; i++) {
    int u, v;
    scanf("%d %d", &u, &v);
    jump[u] = v;
  }
  memset(dist, -1, sizeof dist);
  queue<int> q;
  q.push(1);
  dist[1] = 0;
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    for (int d = 1; d <= 6; d++) {
      int y = x + d;
      if (y > 100) continue;
      if (jump[y] != 0) y = jump[y];
      if (dist[y] != -1) continue;
      dist[y] = dist[x] + 1;
      q.push(y);
    }
  }
  printf("%d\n", dist[100]);
}
