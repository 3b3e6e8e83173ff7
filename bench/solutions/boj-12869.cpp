#include <algorithm>
#include <cstdio>
using namespace std;

int memo[61][61][61];

int best(int a, int b, int c) {
  a = max(a, 0), b = max(b, 0), c = max(c, 0);
  if (a + b + c == 0) return 0;
  int &result = memo[a][b][c];
  if (result > 0) return result;
  result = 1000;
  int hit[3] = {1, 3, 9};
  do {
    result = min(result, best(a - hit[0], b - hit[1], c - hit[2]) + 1);
  } while (next_permutation(hit, hit + 3));
  return result;
}

int main() {
  int n, h[3] = {0, 0, 0};
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &h[i]);
  printf("%d\n", best(h[0], h[1], h[2]));
}
