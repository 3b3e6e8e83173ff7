#include <iostream>
#include <vector>
using namespace std;

// lesson: backward

int main() {
  int start, x, values = 1;
  for (cin >> start >> x; x > start && !before(x).empty(); values++) x = before(x)[0];
  cout << (x == start ? values : -1) << "\n";
}
