/*
 * What a probed C or C++ program calls. numhop puts numhop_at(LINE) before each statement, and a
 * numhop::Watch after each container. No system header is included, because its names could clash
 * with the student's. probe.c does the work.
 */
#ifndef NUMHOP_PROBE_H
#define NUMHOP_PROBE_H
#ifdef __cplusplus
extern "C" {
#endif
void numhop_at(int line);
void numhop_begin(const char *name, const char *type, long long length, long long cells);
void numhop_number(long long value);
void numhop_bytes(const void *bytes, long long count);
void numhop_item_done(void);
void numhop_end(void);
extern void (*numhop_describe_all)(void);
#ifdef __cplusplus
}
#endif

#if __cplusplus >= 201103L
namespace numhop {
// Of the overloads that compile for a type, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

// Passes on the numbers in one item of a container: a number, a pair, or a row of them.
template <class T> auto scan(const T &number, Rank<3>) -> decltype(void(number % 2)) {
  numhop_number(number);
}
inline void scan(char letter, Rank<3>) { numhop_bytes(&letter, 1); }
template <class T> void scan(const T &item, Rank<0>) {
  // A struct's fields are not known, but equal bytes show a repeat.
  numhop_bytes(&item, __has_trivial_destructor(T) ? sizeof item : 0);
}
template <class T> auto scan(const T &row, Rank<1>) -> decltype(void(row.begin())) {
  for (const auto &part : row) scan(part, Rank<3>());
}
template <class T> auto scan(const T &pair, Rank<2>) -> decltype(void(pair.second)) {
  scan(pair.first, Rank<3>());
  scan(pair.second, Rank<3>());
}

template <class T> auto cellsIn(const T &rows, Rank<1>) -> decltype(rows.begin()->size()) {
  unsigned long cells = 0;
  for (const auto &row : rows) cells += row.size();
  return cells;
}
template <class T> long long cellsIn(const T &, Rank<0>) { return 0; }

template <class T> void describe(const char *, const char *, const T &, Rank<0>) {}
template <class T>
auto describe(const char *name, const char *type, const T &items, Rank<1>) -> decltype(void(items.begin())) {
  long long cells = cellsIn(items, Rank<1>());
  numhop_begin(name, type, items.size(), cells);
  for (const auto &item : items) {
    scan(item, Rank<3>());
    numhop_item_done();
  }
  numhop_end();
}
// A map is described by its keys.
template <class T, typename T::mapped_type * = nullptr>
void describe(const char *name, const char *type, const T &map, Rank<2>) {
  numhop_begin(name, type, map.size(), 0);
  for (const auto &entry : map) scan(entry.first, Rank<3>());
  numhop_end();
}
// A queue or a stack keeps its items in a protected member, which a derived class may name.
template <class T, typename T::container_type * = nullptr>
void describe(const char *name, const char *type, const T &adapter, Rank<2>) {
  struct Opened : T {
    static const typename T::container_type &items(const T &of) { return of.*&Opened::c; }
  };
  describe(name, type, Opened::items(adapter), Rank<1>());
}

// The watches form a stack, as the variables do, so a container is watched only while it exists.
struct Watch {
  const char *name;
  const char *type;
  const void *container = nullptr;
  long long length = 0;
  long long cells = 0;
  void (*tell)(const Watch &);
  Watch *outer = innermost();

  static Watch *&innermost() {
    static thread_local Watch *watch;
    return watch;
  }
  template <class T> Watch(const char *name, const char *type, const T &items) : name(name), type(type) {
    container = (const void *)&items;
    tell = [](const Watch &it) { describe(it.name, it.type, *(const T *)it.container, Rank<2>()); };
    enter();
  }
  // A plain array. Its length may be a variable, which a template could not take.
  Watch(const char *name, long long length, long long cells)
      : name(name), type("array"), length(length), cells(cells) {
    tell = [](const Watch &it) {
      numhop_begin(it.name, it.type, it.length, it.cells);
      numhop_end();
    };
    enter();
  }
  ~Watch() { innermost() = outer; }
  void enter() {
    innermost() = this;
    numhop_describe_all = [] {
      int count = 0;
      for (Watch *it = innermost(); it && count++ < 60; it = it->outer) it->tell(*it);
    };
  }
};
}  // namespace numhop
#endif
#endif
