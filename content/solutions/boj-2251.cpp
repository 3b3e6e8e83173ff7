#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <set>
using namespace std;

// A state is the amounts in the three jugs.
// 세 물통에 든 물의 양이 상태다.
using Jugs = array<int, 3>;

int main() {
  Jugs most;
  cin >> most[0] >> most[1] >> most[2];

  Jugs start = {0, 0, most[2]};
  set<Jugs> seen = {start};
  queue<Jugs> q;
  q.push(start);
  // A set keeps its numbers in rising order.
  // set은 수를 오름차순으로 보관한다.
  set<int> answers;
  while (!q.empty()) {
    Jugs jugs = q.front();
    q.pop();
    if (jugs[0] == 0) answers.insert(jugs[2]);
    for (int from = 0; from < 3; from++) {
      for (int to = 0; to < 3; to++) {
        if (from == to) continue;
        // Pour until one is empty or the other is full.
        // 한쪽이 비거나 다른 쪽이 찰 때까지 붓는다.
        int amount = min(jugs[from], most[to] - jugs[to]);
        Jugs after = jugs;
        after[from] -= amount;
        after[to] += amount;
        if (seen.count(after)) continue;
        seen.insert(after);
        q.push(after);
      }
    }
  }
  for (int amount : answers) cout << amount << ' ';
  cout << '\n';
}
