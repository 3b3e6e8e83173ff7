#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int rows, cols;
  cin >> rows >> cols;
  vector<string> board(rows);
  for (string& line : board)
    cin >> line;
  vector<vector<int>> dist(
      rows, vector<int>(cols, -1));

  dist[0][0] = 0;
  deque<pair<int, int>> queue;
  queue.push_back({0, 0});

  // lesson: grids

  int moves =
      dist[rows - 1][cols - 1];
  cout << moves + 1 << "\n";
}
