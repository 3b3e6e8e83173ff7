#include <cstdio>
#include <map>
#include <queue>
using namespace std;

int main() {
  int n;
  unsigned long long x, goal = 1;
  scanf("%d %llu", &n, &x);
  for (int i = 1; i < n; i++) goal *= 10;
  map<unsigned long long, int> dist;
  queue<unsigned long long> q;
  q.push(x);
  dist[x] = 0;
  while (!q.empty()) {
    auto value = q.front();
    q.pop();
    if (value >= goal) {
      printf("%d\n", dist[value]);
      return 0;
    }
    for (auto rest = value; rest > 0; rest /= 10) {
      auto next = value * (rest % 10);
      if (dist.count(next)) continue;
      dist[next] = dist[value] + 1;
      q.push(next);
    }
  }
  printf("-1\n");
}
