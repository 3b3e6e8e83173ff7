// The file is not there, and the program carries on with no input.
#include <cstdio>

int main() {
  freopen("week3/input.txt", "r", stdin);  // at fault
  int start = 0, goal = 0;
  scanf("%d %d", &start, &goal);
  printf("%d\n", start - goal);
}
