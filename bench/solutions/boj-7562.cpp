#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int dist[300][300];
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};

int main() {
  int t;
  scanf("%d", &t);
  while (t--) {
    int l, sx, sy, gx, gy;
    scanf("%d %d %d %d %d", &l, &sx, &sy, &gx, &gy);
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    q.push({sx, sy});
    dist[sx][sy] = 0;
    while (!q.empty()) {
      int x = q.front().first, y = q.front().second;
      q.pop();
      for (int k = 0; k < 8; k++) {
        int nx = x + dx[k], ny = y + dy[k];
        if (nx < 0 || ny < 0 || nx >= l || ny >= l) continue;
        if (dist[nx][ny] != -1) continue;
        dist[nx][ny] = dist[x][y] + 1;
        q.push({nx, ny});
      }
    }
    printf("%d\n", dist[gx][gy]);
  }
}
