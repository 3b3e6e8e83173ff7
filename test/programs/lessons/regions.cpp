#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int rows, cols;
string board[25];
bool seen[25][25];

int fill(int r, int c) {
  if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != '1' || seen[r][c]) return 0;
  seen[r][c] = true;
  return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}

int main() {
  cin >> rows;
  cols = rows;
  for (int r = 0; r < rows; r++) cin >> board[r];
  // lesson: regions
  sort(sizes.begin(), sizes.end());
  cout << sizes.size() << "\n";
  for (int size : sizes) cout << size << "\n";
}
