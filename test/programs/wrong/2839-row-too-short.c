/* A row has 1000 places, so a larger weight runs on into the next row, and nothing crashes. */
#include <stdio.h>

volatile int bags[6][1000]; /* at fault */

int main(void) {
  int sugar;
  scanf("%d", &sugar);
  for (int weight = 1; weight <= sugar; weight++) {
    int three = weight >= 3 ? bags[0][weight - 3] : 9999;
    int five = weight >= 5 ? bags[0][weight - 5] : 9999;
    bags[0][weight] = 1 + (three < five ? three : five);
    bags[1][0] = 0;
  }
  printf("%d\n", bags[0][sugar] > 9999 ? -1 : bags[0][sugar]);
}
