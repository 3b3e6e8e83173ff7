#include <bits/stdc++.h>
using namespace std;
set<int> seen{0};
int unused[3][4];
int main() {
  std::queue<int> queue;
  for (queue.push(0); !queue.empty(); queue.pop())
    for (int y : {queue.front() - 1, queue.front() + 1})
      if (-9 <= y && y <= 9 && !seen.count(y)) queue.push(y);
}
