#include <climits>
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

const int LIMIT = 100000;

int main() {
  int n, k;
  cin >> n >> k;

  // dist[x]: the least time to x that is known so far.
  // dist[x]: 지금까지 알아낸 x까지의 최소 시간.
  vector<int> dist(LIMIT + 1, INT_MAX);
  deque<int> q;
  dist[n] = 0;
  q.push_back(n);
  while (!q.empty()) {
    int x = q.front();
    q.pop_front();
    if (x == k) break;
    int moves[3][2] = {{x * 2, 0}, {x - 1, 1}, {x + 1, 1}};
    for (auto [nx, cost] : moves) {
      if (nx < 0 || nx > LIMIT) continue;
      if (dist[x] + cost >= dist[nx]) continue;
      dist[nx] = dist[x] + cost;
      // Free moves go in front, to keep the times in order.
      // 공짜 이동을 앞에 넣어야 덱이 시간순으로 유지된다.
      if (cost == 0) q.push_front(nx);
      else q.push_back(nx);
    }
  }
  cout << dist[k] << '\n';
}
