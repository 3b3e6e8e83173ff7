#include <cstdio>
#include <functional>
struct Cell {};
// This cannot stand inside another namespace.
namespace std {
template <> struct hash<Cell> {
  size_t operator()(Cell) const { return 100; }
};
}
int main() { std::printf("%d\n", 1 + (int)std::hash<Cell>()(Cell())); }
