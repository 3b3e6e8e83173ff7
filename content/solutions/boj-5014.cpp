#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
  int floors, start, goal, up, down;
  cin >> floors >> start >> goal >> up >> down;

  // dist[x]: presses to reach floor x, or -1 if not seen yet.
  // dist[x]: x층까지 누르는 횟수. 방문 전에는 -1.
  vector<int> dist(floors + 1, -1);
  queue<int> q;
  dist[start] = 0;
  q.push(start);
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    for (int nx : {x + up, x - down}) {
      // There is no floor 0.
      // 0층은 없다.
      if (nx < 1 || nx > floors || dist[nx] != -1) continue;
      dist[nx] = dist[x] + 1;
      q.push(nx);
    }
  }
  if (dist[goal] == -1) cout << "use the stairs\n";
  else cout << dist[goal] << '\n';
}
