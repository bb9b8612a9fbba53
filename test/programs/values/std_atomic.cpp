// std::atomic of a managed pointer has the whole interface of an atomic.
#include "probe.h"
#include <atomic>
#include <thread>
struct Cell : arc::Object { Cell* next; };
static std::atomic<Cell*> stack;
static void push() {
  Cell* cell = new Cell;
  cell->next = stack.load(std::memory_order_relaxed);
  while (!stack.compare_exchange_weak(cell->next, cell, std::memory_order_release, std::memory_order_relaxed)) {}
}
static bool pop() {
  Cell* top = stack;
  while (top && !stack.compare_exchange_strong(top, top->next)) {}
  return top;
}
int main() {
  std::atomic<Probe*> slot{new Probe("a")};
  show(slot);
  slot = new Probe("b");
  show(slot.exchange(nullptr));
  std::atomic_store(&slot, new Probe("c"));
  Probe* expected = nullptr;
  std::printf("%d ", slot.compare_exchange_strong(expected, nullptr));
  show(expected);
  std::printf("%d ", std::atomic_compare_exchange_strong(&slot, &expected, nullptr));
  expected = nullptr;

  std::thread waiter([&] { slot.wait(nullptr); show(std::atomic_load(&slot)); });
  slot.store(new Probe("d"));
  slot.notify_all();
  waiter.join();

  std::atomic<int> popped = 0;
  auto churn = [&] { for (int i = 0; i < 5000; ++i) push(), popped += pop(); };
  std::thread other(churn);
  churn();
  other.join();
  std::printf("%d %d ", popped.load(), stack == nullptr);
}
// prints: +a =a +b -a =b -b +c 0 =c 1 -c +d =d 10000 1 -d
// builds: clang-threads clang-libc++
