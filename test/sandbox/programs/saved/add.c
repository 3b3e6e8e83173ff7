#include <stdio.h>
#include <stdlib.h>
#define MORE 100
void main() {
  int *n = malloc(sizeof *n);
  scanf("%d", n);
  printf("%d\n", *n + MORE);
  exit(0);
}
