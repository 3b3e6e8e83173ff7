// Threads and exceptions are what a static link breaks on some systems. This fails if it does here.
#include <thread>

int main() {
  int code = 1;
  std::thread([&] {
    try {
      throw 0;
    } catch (int thrown) {
      code = thrown;
    }
  }).join();
  return code;
}
