#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int start, goal;
  cin >> start >> goal;
  vector<int> seen(100001), dist(100001), ways(100001);
  seen[start] = ways[start] = 1;
  for (deque<int> queue = {start}; !queue.empty(); queue.pop_front()) {
    int x = queue.front();
    for (int y : {x - 1, x + 1, x * 2}) {
      if (y < 0 || y > 100000) continue;
      // lesson: ways
    }
  }
  cout << dist[goal] << "\n" << ways[goal] << "\n";
}
