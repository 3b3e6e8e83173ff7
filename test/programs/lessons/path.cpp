#include <algorithm>
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int start, goal;
  cin >> start >> goal;
  vector<int> parent(100001, -1);
  parent[start] = start;
  for (deque<int> queue = {start}; !queue.empty(); queue.pop_front())
    for (int y : {queue[0] - 1, queue[0] + 1, queue[0] * 2})
      if (y >= 0 && y <= 100000 && parent[y] < 0) {
        parent[y] = queue[0];
        queue.push_back(y);
      }
  // lesson: path
  cout << path.size() - 1 << "\n";
  for (int x : path) cout << x << " ";
}
