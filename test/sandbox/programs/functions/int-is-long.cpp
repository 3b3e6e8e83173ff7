#include <vector>
#define int long long
int solution(int n) { return 2 * n; }
