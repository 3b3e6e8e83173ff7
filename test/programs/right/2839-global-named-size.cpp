#include <cstdio>
#include <iostream>
using namespace std;

int size;
int main() {
  int &n = size;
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
