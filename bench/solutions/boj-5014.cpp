#include <cstdio>
#include <queue>
using namespace std;

int dist[1000001];

int main() {
  int f, s, g, u, d;
  scanf("%d %d %d %d %d", &f, &s, &g, &u, &d);
  queue<int> q;
  q.push(s);
  dist[s] = 1;
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    for (int y : {x + u, x - d}) {
      if (y < 1 || y > f || dist[y] > 0) continue;
      dist[y] = dist[x] + 1;
      q.push(y);
    }
  }
  if (dist[g] == 0) printf("use the stairs\n");
  else printf("%d\n", dist[g] - 1);
}
