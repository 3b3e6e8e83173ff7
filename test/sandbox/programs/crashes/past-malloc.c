#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int n, *cells = malloc(4 * sizeof(int));
  scanf("%d", &n);
  cells[n] = 1;
}
