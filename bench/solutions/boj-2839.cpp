#include <cstdio>
using namespace std;

int main() {
  int n;
  scanf("%d", &n);
  int bags = 0;
  while (n >= 0) {
    if (n % 5 == 0) {
      printf("%d\n", bags + n / 5);
      return 0;
    }
    n -= 3;
    bags += 1;
  }
  printf("-1\n");
}
