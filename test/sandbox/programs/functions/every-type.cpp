class Solution {
 public:
  long long total(int a, long long b, string word, vector<int>& row, vector<vector<int>> rows,
                  vector<vector<char>>& letters, vector<string> words, vector<string>& more) {
    printf("debug\n");
    cout << "debug" << endl;
    deque<int> queue(row.begin(), row.end());
    return a + b + word.size() + queue.back() + rows[1][0] + (letters[1][0] == '+') + words[1].size() + more.size();
  }
};

int main() { return 7; }
