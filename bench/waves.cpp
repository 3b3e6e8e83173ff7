// Plain C++ solutions of Baekjoon 7576, 2206 and 1707, for bench/waves.ts to compare with.
// `waves ID < input` prints the answer. `waves ID search < input` adds the median milliseconds of
// the search alone, without the reading.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

const int DOWN[] = {1, 0, 0, -1}, RIGHT[] = {0, -1, 1, 0};
static int rows, columns, distance[2000000], queue[2000000];
static signed char cells[1000001];

std::string tomatoes() {
  const int size = rows * columns;
  int head = 0, tail = 0, fruit = 0;
  for (int cell = 0; cell < size; cell++) {
    distance[cell] = cells[cell] == 1 ? 0 : -1;
    if (cells[cell] == 1) queue[tail++] = cell;
    fruit += cells[cell] != -1;
  }
  while (head < tail) {
    const int from = queue[head++], row = from / columns, column = from % columns;
    for (int way = 0; way < 4; way++) {
      const int r = row + DOWN[way], c = column + RIGHT[way], to = r * columns + c;
      if (r < 0 || r >= rows || c < 0 || c >= columns || cells[to] != 0 || distance[to] >= 0) continue;
      distance[queue[tail++] = to] = distance[from] + 1;
    }
  }
  return std::to_string(tail == fruit ? distance[queue[tail - 1]] : -1);
}

// A state is twice the number of its cell, plus one if a wall has been broken.
std::string breakOneWall() {
  const int size = rows * columns;
  std::fill(distance, distance + 2 * size, -1);
  int head = 0, tail = 0;
  distance[queue[tail++] = 0] = 1;
  while (head < tail) {
    const int from = queue[head++], row = from / 2 / columns, column = from / 2 % columns;
    if (from / 2 == size - 1) return std::to_string(distance[from]);
    for (int way = 0; way < 4; way++) {
      const int r = row + DOWN[way], c = column + RIGHT[way];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      const int broken = from % 2 + cells[r * columns + c], to = 2 * (r * columns + c) + broken;
      if (broken < 2 && distance[to] < 0) distance[queue[tail++] = to] = distance[from] + 1;
    }
  }
  return "-1";
}

struct Graph {
  int nodes;
  std::vector<int> ends;
};
static std::vector<Graph> graphs;

// All neighbours are in one array, which is quicker than the usual vector for each node.
bool isBipartite(const Graph& graph) {
  const auto& [nodes, ends] = graph;
  static int firsts[20002], targets[400000];
  std::fill(firsts, firsts + nodes + 2, 0);
  for (int node : ends) firsts[node]++;
  for (int node = 1; node <= nodes + 1; node++) firsts[node] += firsts[node - 1];
  for (size_t at = 0; at < ends.size(); at++) targets[--firsts[ends[at]]] = ends[at ^ 1];
  std::fill(distance, distance + nodes + 1, -1);
  int head = 0, tail = 0;
  for (int start = 1; start <= nodes; start++) {
    if (distance[start] < 0) distance[queue[tail++] = start] = 0;
    while (head < tail) {
      const int from = queue[head++];
      for (int at = firsts[from]; at < firsts[from + 1]; at++) {
        const int to = targets[at];
        if (distance[to] < 0) distance[queue[tail++] = to] = distance[from] + 1;
        else if (distance[to] == distance[from]) return false;
      }
    }
  }
  return true;
}

std::string bipartite() {
  std::string answers;
  for (const Graph& graph : graphs) answers += isBipartite(graph) ? "YES\n" : "NO\n";
  return answers.substr(0, answers.size() - 1);
}

int number(const char* format = "%d") {
  int value = 0;
  return std::scanf(format, &value) == 1 ? value : 0;
}

void readInput(const std::string& id) {
  if (id == "1707") {
    graphs.resize(number());
    for (Graph& graph : graphs) {
      graph.nodes = number();
      graph.ends.resize(2 * number());
      for (int& node : graph.ends) node = number();
    }
    return;
  }
  rows = number();
  columns = number();
  if (id == "7576") std::swap(rows, columns);
  // The digits of 2206 have no spaces between them.
  const char* format = id == "7576" ? "%d" : "%1d";
  for (int cell = 0; cell < rows * columns; cell++) cells[cell] = number(format);
}

int main(int argc, char** argv) {
  const std::string id = argv[1];
  readInput(id);
  const auto solve = id == "7576" ? tomatoes : id == "2206" ? breakOneWall : bipartite;
  std::string answer = solve();
  if (argc > 2) {
    std::vector<double> times;
    for (double total = 0; total < 300; total += times.back()) {
      const auto before = std::chrono::steady_clock::now();
      answer = solve();
      const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - before;
      times.push_back(took.count());
    }
    std::sort(times.begin(), times.end());
    std::printf("%f;", times[times.size() / 2]);
  }
  std::puts(answer.c_str());
}
