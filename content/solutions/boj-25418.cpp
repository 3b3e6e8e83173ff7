#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
  int a, k;
  cin >> a >> k;

  // dist[x]: fewest moves to make x, or -1 if not seen yet.
  // dist[x]: x를 만드는 최소 횟수. 방문 전에는 -1.
  vector<int> dist(k + 1, -1);
  queue<int> q;
  dist[a] = 0;
  q.push(a);
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    for (int nx : {x + 1, x * 2}) {
      // No move goes down, so a value above K is of no use.
      // 수는 줄지 않으니 K보다 큰 값은 필요 없다.
      if (nx > k || dist[nx] != -1) continue;
      dist[nx] = dist[x] + 1;
      q.push(nx);
    }
  }
  cout << dist[k] << '\n';
}
