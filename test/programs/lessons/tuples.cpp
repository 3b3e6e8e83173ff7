#include <deque>
#include <iostream>
#include <vector>
using namespace std;

const int SIZE = 2000;
vector<vector<int>> dist(SIZE, vector<int>(SIZE, -1));
deque<pair<int, int>> queue;
// lesson: tuples

int main() {
  int goal;
  cin >> goal;
  for (reach(1, 0, 0); queue[0].first != goal; queue.pop_front()) {
    auto [s, c] = queue[0];
    reach(s, s, dist[s][c] + 1);
    reach(s + c, c, dist[s][c] + 1);
    reach(s - 1, c, dist[s][c] + 1);
  }
  cout << dist[goal][queue[0].second] << "\n";
}
