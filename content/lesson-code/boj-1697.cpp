#include <deque>
#include <iostream>
#include <vector>
using namespace std;

const int SIZE = 100001;

// lesson: levels

int main() {
  int start, goal;
  cin >> start >> goal;

  // lesson: distances

  cout << dist[goal] << "\n";
}
