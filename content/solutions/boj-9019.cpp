#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

string commands(int start, int goal) {
  // Each value keeps only its parent and its last letter.
  // 값마다 직전 값과 마지막 명령어만 적어 둔다.
  vector<int> parent(10000, -1);
  vector<char> letter(10000);
  queue<int> q;
  parent[start] = start;
  q.push(start);
  while (parent[goal] == -1) {
    int x = q.front();
    q.pop();
    int options[4] = {
      x * 2 % 10000,
      (x + 9999) % 10000,
      x % 1000 * 10 + x / 1000,
      x % 10 * 1000 + x / 10,
    };
    for (int i = 0; i < 4; i++) {
      int nx = options[i];
      if (parent[nx] != -1) continue;
      parent[nx] = x;
      letter[nx] = "DSLR"[i];
      q.push(nx);
    }
  }
  // The string is built once, from the goal backward.
  // 문자열은 마지막에 목표에서 거꾸로 한 번만 만든다.
  string path;
  for (int x = goal; x != start; x = parent[x])
    path += letter[x];
  reverse(path.begin(), path.end());
  return path;
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int a, b;
    cin >> a >> b;
    cout << commands(a, b) << '\n';
  }
}
