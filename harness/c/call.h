// Reads the arguments of a C++ function from standard input, where each is a JSON value.
// The names of the student's program are not known here, so everything is in one namespace.
// Only GCC has <bits/stdc++.h>, so the headers that solutions expect are listed for other compilers.
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace numhop {
extern "C" int dup(int);
extern "C" int dup2(int, int);
extern "C" long write(int, const void *, unsigned long);

// The next character that means something. White space and commas only separate values.
inline int next() {
  int letter = std::getchar();
  while (letter != EOF && (letter <= ' ' || letter == ',')) letter = std::getchar();
  return letter;
}

inline void take(long long &number) {
  std::ungetc(next(), stdin);
  std::scanf("%lld", &number);
}

inline void take(int &number) {
  long long wide = 0;
  take(wide);
  number = wide;
}

inline void take(std::string &text) {
  next();
  for (int letter = std::getchar(); letter != '"' && letter != EOF; letter = std::getchar())
    text += letter == '\\' ? std::getchar() : letter;
}

inline void take(char &letter) {
  std::string text;
  take(text);
  letter = text[0];
}

template <class Item> void take(std::vector<Item> &items) {
  next();
  for (int letter = next(); letter != ']' && letter != EOF; letter = next()) {
    std::ungetc(letter, stdin);
    items.push_back(Item());
    take(items.back());
  }
}

// These judges ignore what a function prints, so that goes to standard error.
inline int divertOutput() {
  int real = dup(1);
  dup2(2, 1);
  return real;
}

inline void print(int output, long long result) {
  char line[32];
  write(output, line, std::snprintf(line, sizeof line, "%lld\n", result));
}

// The driver comes after the student's code, which may have `#define int long long`.
typedef int Int;
typedef long long Long;
}  // namespace numhop
