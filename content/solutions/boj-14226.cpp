#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

// Twice the largest S leaves room to go past it and delete.
// S를 넘겼다가 지울 수 있도록 최댓값의 두 배까지 본다.
const int LIMIT = 2000;
// A state is the pair (screen, clipboard).
// 상태는 (화면, 클립보드) 쌍이다.
bool seen[LIMIT + 1][LIMIT + 1];
queue<tuple<int, int, int>> q;

void reach(int screen, int clipboard, int seconds) {
  if (screen < 0 || screen > LIMIT) return;
  if (seen[screen][clipboard]) return;
  seen[screen][clipboard] = true;
  q.push({screen, clipboard, seconds});
}

int main() {
  int goal;
  cin >> goal;

  reach(1, 0, 0);
  while (!q.empty()) {
    auto [screen, clipboard, seconds] = q.front();
    q.pop();
    if (screen == goal) {
      cout << seconds << '\n';
      break;
    }
    // Copy, paste or delete.
    // 복사, 붙여넣기, 지우기.
    reach(screen, screen, seconds + 1);
    reach(screen + clipboard, clipboard, seconds + 1);
    reach(screen - 1, clipboard, seconds + 1);
  }
}
