#include <algorithm>
#include <cstdio>
#include <map>
#include <queue>
using namespace std;

map<pair<int, int>, int> dist;
queue<pair<int, int>> q;

void go(int x, int y, int d) {
  if (dist.count({x, y})) return;
  dist[{x, y}] = d;
  q.push({x, y});
}

int main() {
  int a, b, c, d;
  scanf("%d %d %d %d", &a, &b, &c, &d);
  go(0, 0, 0);
  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    int next = dist[{x, y}] + 1;
    go(a, y, next);
    go(x, b, next);
    go(0, y, next);
    go(x, 0, next);
    int right = min(x, b - y), left = min(y, a - x);
    go(x - right, y + right, next);
    go(x + left, y - left, next);
  }
  printf("%d\n", dist.count({c, d}) ? dist[{c, d}] : -1);
}
