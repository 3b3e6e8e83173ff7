#include <stdio.h>

int solution(int n) { return 2 * n; }
