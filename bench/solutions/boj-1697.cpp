#include <cstdio>
#include <queue>
using namespace std;

int dist[100001];

int main() {
  int n, k;
  scanf("%d %d", &n, &k);
  queue<int> q;
  q.push(n);
  dist[n] = 1;
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    if (x == k) break;
    for (int y : {x - 1, x + 1, x * 2}) {
      if (y < 0 || y > 100000 || dist[y] > 0) continue;
      dist[y] = dist[x] + 1;
      q.push(y);
    }
  }
  printf("%d\n", dist[k] - 1);
}
