#include <cstdio>
#include <queue>
using namespace std;

int dist[100001];

int main() {
  int a, b, n, m;
  scanf("%d %d %d %d", &a, &b, &n, &m);
  queue<int> q;
  q.push(n);
  dist[n] = 1;
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    for (int y : {x - 1, x + 1, x - a, x + a, x - b, x + b, x * a, x * b}) {
      if (y < 0 || y > 100000 || dist[y] > 0) continue;
      dist[y] = dist[x] + 1;
      q.push(y);
    }
  }
  printf("%d\n", dist[m] - 1);
}
