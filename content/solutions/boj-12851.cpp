#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int LIMIT = 100000;

int main() {
  int n, k;
  cin >> n >> k;

  vector<int> dist(LIMIT + 1, -1);
  // ways[x]: how many fastest routes lead to x.
  // ways[x]: x까지 가장 빨리 가는 방법의 수.
  vector<long long> ways(LIMIT + 1);
  queue<int> q;
  dist[n] = 0;
  ways[n] = 1;
  q.push(n);
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    if (x == k) break;
    for (int nx : {x - 1, x + 1, x * 2}) {
      if (nx < 0 || nx > LIMIT) continue;
      if (dist[nx] == -1) {
        dist[nx] = dist[x] + 1;
        q.push(nx);
      }
      // Every move that arrives in the best time counts.
      // 가장 빠른 시간에 도착하는 이동은 모두 센다.
      if (dist[nx] == dist[x] + 1) ways[nx] += ways[x];
    }
  }
  cout << dist[k] << '\n' << ways[k] << '\n';
}
