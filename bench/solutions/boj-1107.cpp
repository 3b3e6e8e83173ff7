#include <algorithm>
#include <cstdio>
#include <cstdlib>
using namespace std;

bool broken[10];

int presses(int channel) {
  int count = 0;
  do {
    if (broken[channel % 10]) return -1;
    count++;
    channel /= 10;
  } while (channel > 0);
  return count;
}

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < m; i++) {
    int digit;
    scanf("%d", &digit);
    broken[digit] = true;
  }
  int best = abs(n - 100);
  for (int channel = 0; channel <= 1000000; channel++) {
    int typed = presses(channel);
    if (typed > 0) best = min(best, typed + abs(n - channel));
  }
  printf("%d\n", best);
}
