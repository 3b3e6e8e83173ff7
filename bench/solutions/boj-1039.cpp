#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
using namespace std;

int main() {
  char s[16];
  int n, k;
  scanf("%d %d", &n, &k);
  map<int, bool> level;
  level[n] = true;
  for (int step = 0; step < k; step++) {
    map<int, bool> next;
    for (auto entry : level) {
      int length = sprintf(s, "%d", entry.first);
      for (int i = 0; i < length; i++) {
        for (int j = i + 1; j < length; j++) {
          swap(s[i], s[j]);
          if (s[0] != '0') next[atoi(s)] = true;
          swap(s[i], s[j]);
        }
      }
    }
    level = next;
  }
  printf("%d\n", level.empty() ? -1 : level.rbegin()->first);
}
