#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int LIMIT = 100000;

int main() {
  int n, k;
  cin >> n >> k;

  // parent[x]: where x was first reached from, or -1.
  // parent[x]: x에 처음 올 때 거친 직전 위치. 방문 전에는 -1.
  vector<int> parent(LIMIT + 1, -1);
  queue<int> q;
  parent[n] = n;
  q.push(n);
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    if (x == k) break;
    for (int nx : {x - 1, x + 1, x * 2}) {
      if (nx < 0 || nx > LIMIT || parent[nx] != -1) continue;
      parent[nx] = x;
      q.push(nx);
    }
  }

  // Follow the parents from K back to N, and turn round.
  // K에서 N까지 부모를 따라간 뒤 순서를 뒤집는다.
  vector<int> path = {k};
  while (path.back() != n) path.push_back(parent[path.back()]);
  reverse(path.begin(), path.end());

  cout << path.size() - 1 << '\n';
  for (int x : path) cout << x << ' ';
  cout << '\n';
}
