#include <stdio.h>
/* Reads all of its input, and prints every fourth byte. */
int main(void) {
  for (long at = 0, letter; (letter = getchar_unlocked()) != EOF; at++)
    if (at % 4 == 0) putchar_unlocked(letter);
}
