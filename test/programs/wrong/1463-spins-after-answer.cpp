// It prints the answer for 1, and then uses 0.4 s of CPU time on any machine.
#include <cstdio>
#include <ctime>

int main() {
  puts("0");
  fflush(stdout);
  while (clock() < 0.4 * CLOCKS_PER_SEC);
}
