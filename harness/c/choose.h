// Starts one of many edits that were compiled together. See src/sandbox/languages/cpp-edits.ts.
namespace numhop {
inline int chosen(const char *digits) {
  int number = 0;
  while (*digits) number = 10 * number + *digits++ - '0';
  return number;
}

// A student's main() may take the command line or not, and in C it may return nothing.
template <class Result> int start(Result (*main)(), char **) { return main(); }
inline int start(void (*main)(), char **) { return main(), 0; }
template <class Count, class Words> int start(int (*main)(Count, Words), char **words) {
  return main(1, (Words)words);
}
}  // namespace numhop
