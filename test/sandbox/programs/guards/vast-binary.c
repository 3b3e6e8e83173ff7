/* An array that is not all zeros is stored whole in the compiled program. */
#include <stdio.h>
static volatile char vast[160 << 20] = {1};
int main(void) { return vast[9] + (puts("free") < 0); }
