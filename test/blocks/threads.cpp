// Blocks and __block variables are shared among threads without a race, and die once.
// RUN: env ARC_CXX=clang++-22 %arc-cxx -fsanitize=thread -pthread %s -o %t
// RUN: %t 2>&1 | FileCheck --match-full-lines --implicit-check-not=ThreadSanitizer %s
#include <arc/arc.h>

#include <atomic>
#include <cstdio>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

using Action = void (^)();

constexpr int threadCount = 4;
constexpr int rounds = 500;

static std::mutex mutex;

struct Threads {
  void start(Action action) {
    for (int i = 0; i < threadCount; ++i)
      all.emplace_back(action);
  }
  ~Threads() {
    for (std::thread& thread : all)
      thread.join();
  }
  std::vector<std::thread> all;
};

struct Total {
  ~Total() { std::printf("total %d\n", value); }
  int value = 0;
};

// The scope ends first, so the variable dies on whichever thread finishes last.
static void outliveScope() {
  Threads threads;
  __block std::unique_ptr<Total> total(new Total);
  threads.start(^{
    for (int i = 0; i < rounds; ++i) {
      Action copy = ^{ const std::lock_guard<std::mutex> guard(mutex); ++total->value; };
      copy();
    }
  });
}

// Only the variable's own count orders each thread's write before the destructor's reads.
static void publishByRelease() {
  struct Cells {
    ~Cells() { std::printf("cells %d\n", values[0] + values[1] + values[2] + values[3]); }
    int values[threadCount] = {};
  };
  Threads threads;
  __block Cells cells;
  for (int i = 0; i < threadCount; ++i)
    threads.all.emplace_back(^{ cells.values[i] = i + 1; });
}

// Every thread copies one stack block to the heap at once.
static void copyFromStack(Action onStack) {
  Threads threads;
  for (int i = 0; i < threadCount; ++i)
    threads.all.emplace_back([&] {
      for (int round = 0; round < rounds; ++round) {
        Action copy = onStack;
        copy();
      }
    });
}

struct Counted : arc::Object {
  Counted() { ++alive; }
  ~Counted() override { --alive; }
  static inline std::atomic<int> alive;
  int value = 1;
};

// A weak slot's block is called while other threads replace it and drop it.
static void callWeakly() {
  __block __weak Action weak;
  Threads threads;
  threads.start(^{
    for (int i = 0; i < rounds; ++i) {
      Counted* counted = new Counted;
      Action own = ^{ if (counted->value != 1) std::puts("corrupt"); };
      weak();
      weak = own;
    }
  });
}

int main() {
  outliveScope();     // CHECK: total 2000
  publishByRelease(); // CHECK-NEXT: cells 10

  __block int calls = 0;
  copyFromStack(^{ const std::lock_guard<std::mutex> guard(mutex); ++calls; });
  std::printf("calls %d\n", calls); // CHECK-NEXT: calls 2000

  callWeakly();
  std::printf("alive %d\n", Counted::alive.load()); // CHECK-NEXT: alive 0
}
