#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;

  // parent[x]: the number that x was first reached from, or -1.
  // parent[x]: x에 처음 올 때 거친 직전의 수. 방문 전에는 -1.
  vector<int> parent(n + 1, -1);
  queue<int> q;
  parent[n] = n;
  q.push(n);
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    if (x == 1) break;
    vector<int> options = {x - 1};
    if (x % 2 == 0) options.push_back(x / 2);
    if (x % 3 == 0) options.push_back(x / 3);
    for (int nx : options) {
      if (parent[nx] != -1) continue;
      parent[nx] = x;
      q.push(nx);
    }
  }

  // Follow the parents from 1 back to N, and turn round.
  // 1에서 N까지 부모를 따라간 뒤 순서를 뒤집는다.
  vector<int> path = {1};
  while (path.back() != n) path.push_back(parent[path.back()]);
  reverse(path.begin(), path.end());

  cout << path.size() - 1 << '\n';
  for (int x : path) cout << x << ' ';
  cout << '\n';
}
