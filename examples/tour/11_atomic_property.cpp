// Many threads set one property. Were it nonatomic, two could release the same old value.
#include <arc/arc.h>

#include <atomic>
#include <cstdio>
#include <thread>
#include <vector>

struct Report : arc::Object {
  Report() { ++alive; }
  ~Report() override { --alive; }
  int pages = 1;
  static inline std::atomic<int> alive;
};

struct Desk : arc::Object {
  @property (atomic) Report* latest;
};

int main() {
  Desk* desk = new Desk;
  std::atomic<int> pagesRead = 0;
  std::vector<std::thread> threads;
  for (int i = 0; i < 8; ++i)
    threads.emplace_back([desk, &pagesRead] {
      for (int round = 0; round < 2000; ++round) {
        desk->latest = new Report;
        pagesRead += desk->latest->pages; // The read holds the report, whoever replaces it.
      }
    });
  for (std::thread& thread : threads)
    thread.join();
  std::printf("%d pages read, %d report left\n", pagesRead.load(), Report::alive.load());
}
// builds: clang-threads
// prints: 16000 pages read, 1 report left
