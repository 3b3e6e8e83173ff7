#include <algorithm>
#include <cstdio>
using namespace std;

bool seen[201][201], possible[201];
int cap[3];

void visit(int a, int b) {
  if (seen[a][b]) return;
  seen[a][b] = true;
  if (a == 0) possible[cap[2] - b] = true;
  for (int from = 0; from < 3; from++) {
    for (int to = 0; to < 3; to++) {
      if (from == to) continue;
      int w[3] = {a, b, cap[2] - a - b};
      int amount = min(w[from], cap[to] - w[to]);
      w[from] -= amount;
      w[to] += amount;
      visit(w[0], w[1]);
    }
  }
}

int main() {
  scanf("%d %d %d", &cap[0], &cap[1], &cap[2]);
  visit(0, 0);
  for (int c = 0; c <= 200; c++)
    if (possible[c]) printf("%d ", c);
}
