#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<vector<int>> neighbours(n + 1);
  for (int i = 0; i < m; i++) {
    int u, v;
    cin >> u >> v;
    // A cable works in both directions.
    // 연결은 양방향이다.
    neighbours[u].push_back(v);
    neighbours[v].push_back(u);
  }

  vector<bool> seen(n + 1);
  queue<int> q;
  seen[1] = true;
  q.push(1);
  // Computer 1 itself does not count.
  // 1번 컴퓨터는 세지 않는다.
  int infected = 0;
  while (!q.empty()) {
    int u = q.front();
    q.pop();
    for (int v : neighbours[u]) {
      if (seen[v]) continue;
      seen[v] = true;
      infected++;
      q.push(v);
    }
  }
  cout << infected << '\n';
}
