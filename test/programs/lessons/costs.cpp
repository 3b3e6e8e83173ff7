#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int start, goal;
  cin >> start >> goal;
  vector<int> dist(100001, 1000000000);
  dist[start] = 0;
  for (deque<int> queue = {start}; !queue.empty();) {
    int x = queue.front();
    queue.pop_front();
    for (auto [y, cost] : {pair{x - 1, 1}, pair{x + 1, 1}, pair{x * 2, 0}}) {
      if (y < 0 || y > 100000) continue;
      // lesson: costs
    }
  }
  cout << dist[goal] << "\n";
}
