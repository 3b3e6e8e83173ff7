#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

const int GOAL = 123456789;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
  // A frame is one number, in which 9 stands for the gap.
  // 판을 수 하나로 나타낸다. 빈칸은 9로 쓴다.
  int start = 0;
  for (int i = 0; i < 9; i++) {
    int tile;
    cin >> tile;
    start = start * 10 + (tile == 0 ? 9 : tile);
  }

  unordered_map<int, int> dist = {{start, 0}};
  queue<int> q;
  q.push(start);
  while (!q.empty() && !dist.count(GOAL)) {
    int frame = q.front();
    q.pop();
    string tiles = to_string(frame);
    int gap = tiles.find('9');
    for (int d = 0; d < 4; d++) {
      // Rows and columns keep the gap from wrapping round.
      // 행과 열로 따져야 빈칸이 다음 줄로 넘어가지 않는다.
      int nr = gap / 3 + DR[d];
      int nc = gap % 3 + DC[d];
      if (nr < 0 || nr > 2 || nc < 0 || nc > 2) continue;
      string slid = tiles;
      swap(slid[gap], slid[nr * 3 + nc]);
      int moved = stoi(slid);
      if (dist.count(moved)) continue;
      dist[moved] = dist[frame] + 1;
      q.push(moved);
    }
  }
  cout << (dist.count(GOAL) ? dist[GOAL] : -1) << '\n';
}
