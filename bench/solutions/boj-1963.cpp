#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

bool composite[10000];
int dist[10000];

int main() {
  for (int i = 2; i < 100; i++)
    for (int j = i * i; j < 10000; j += i) composite[j] = true;
  int t;
  scanf("%d", &t);
  while (t--) {
    int a, b;
    scanf("%d %d", &a, &b);
    memset(dist, -1, sizeof dist);
    queue<int> q;
    q.push(a);
    dist[a] = 0;
    while (!q.empty()) {
      int x = q.front();
      q.pop();
      for (int p = 1; p <= 1000; p *= 10) {
        for (int d = 0; d <= 9; d++) {
          int y = x - x / p % 10 * p + d * p;
          if (y < 1000 || composite[y] || dist[y] != -1) continue;
          dist[y] = dist[x] + 1;
          q.push(y);
        }
      }
    }
    if (dist[b] == -1) printf("Impossible\n");
    else printf("%d\n", dist[b]);
  }
}
