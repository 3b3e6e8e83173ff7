#include <cstdio>
#include <queue>
using namespace std;

bool seen[1501][1501];

int main() {
  int a, b, c;
  scanf("%d %d %d", &a, &b, &c);
  int sum = a + b + c;
  queue<pair<int, int>> q;
  q.push({a, b});
  seen[a][b] = true;
  while (!q.empty()) {
    int g[3] = {q.front().first, q.front().second, sum - q.front().first - q.front().second};
    q.pop();
    for (int i = 0; i < 3; i++) {
      for (int j = 0; j < 3; j++) {
        if (g[i] >= g[j]) continue;
        int x = g[i] * 2, y = g[j] - g[i];
        if (seen[x][y]) continue;
        seen[x][y] = true;
        q.push({x, y});
      }
    }
  }
  printf("%d\n", sum % 3 == 0 && seen[sum / 3][sum / 3]);
}
