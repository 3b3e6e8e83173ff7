#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int LIMIT = 1000000;

int fewestMoves(int start, int goal) {
  // Each case gets a new array. -1 means not seen yet.
  // 케이스마다 배열을 새로 만든다. 방문 전에는 -1.
  vector<int> dist(LIMIT + 1, -1);
  queue<int> q;
  dist[start] = 0;
  q.push(start);
  while (dist[goal] == -1) {
    int x = q.front();
    q.pop();
    for (int nx : {x + 1, x - 1, x * 2, x - 10}) {
      if (nx < 1 || nx > LIMIT || dist[nx] != -1) continue;
      dist[nx] = dist[x] + 1;
      q.push(nx);
    }
  }
  return dist[goal];
}

int main() {
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; number++) {
    int n, m;
    cin >> n >> m;
    cout << '#' << number << ' ' << fewestMoves(n, m) << '\n';
  }
}
