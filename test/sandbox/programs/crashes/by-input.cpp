#include <bits/stdc++.h>
int table[10][20];
int deeper(int n) { return n < 0 ? 0 : deeper(n + 1) + 1; }
int main() {
  std::string kind;
  int n;
  std::cin >> kind >> n;
  if (kind == "overflow") std::cout << n + 1000000000;
  if (kind == "array") table[n][0] = 1;
  if (kind == "vector") std::vector<int>(3)[n] = 1;
  if (kind == "empty") std::cout << std::queue<int>().front();
  if (kind == "divideByZero") std::cout << 1 / n;
  if (kind == "recursion") std::cout << deeper(n);
  if (kind == "at") std::vector<int>(3).at(n);
}
