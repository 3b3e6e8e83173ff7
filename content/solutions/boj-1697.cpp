#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// Going past 100000 and back is never faster.
// 100000을 넘었다가 돌아오는 길은 더 빠르지 않다.
const int LIMIT = 100000;

int main() {
  int n, k;
  cin >> n >> k;

  // dist[x]: seconds to reach x, or -1 if not seen yet.
  // dist[x]: x까지 걸리는 시간. 방문 전에는 -1.
  vector<int> dist(LIMIT + 1, -1);
  queue<int> q;
  dist[n] = 0;
  q.push(n);
  while (!q.empty()) {
    int x = q.front();
    q.pop();
    if (x == k) break;
    for (int nx : {x - 1, x + 1, x * 2}) {
      // Test the range first, and only then the array.
      // 범위를 먼저 확인한 뒤에 배열을 본다.
      if (nx < 0 || nx > LIMIT || dist[nx] != -1) continue;
      dist[nx] = dist[x] + 1;
      q.push(nx);
    }
  }
  cout << dist[k] << '\n';
}
