// Floors are tested against the set, and never put in it.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int top, start, goal, up, down;
  cin >> top >> start >> goal >> up >> down;
  unordered_set<int> visited = {start};
  queue<pair<int, int>> waiting;
  waiting.push({start, 0});
  while (!waiting.empty()) {
    auto [here, presses] = waiting.front();
    waiting.pop();
    if (here == goal) {
      cout << presses;
      return 0;
    }
    for (int there : {here + up, here - down})
      if (there >= 1 && there <= top && visited.count(there) == 0)
        waiting.push({there, presses + 1});  // at fault
  }
  cout << "use the stairs";
}
