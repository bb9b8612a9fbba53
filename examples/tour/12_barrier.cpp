// Readers share a concurrent queue, and a writer has it to itself behind a barrier.
#include <arc/dispatch.h>

#include <atomic>
#include <cstdio>

class Accounts : public arc::Object {
public:
  void transfer(int amount) {
    dispatch_barrier_async(queue_, ^{
      current_ -= amount;
      savings_ += amount;
    });
  }

  int total() const { return read(^{ return current_ + savings_; }); }
  int savings() const { return read(^{ return savings_; }); }

private:
  int read(int (^reader)()) const {
    __block int value;
    dispatch_sync(queue_, ^{ value = reader(); });
    return value;
  }

  dispatch_queue_t queue_ = dispatch_queue_create("accounts", DISPATCH_QUEUE_CONCURRENT);
  int current_ = 1000;
  int savings_ = 0;
};

int main() {
  Accounts* accounts = new Accounts;
  static std::atomic<int> tornReads;
  dispatch_apply(1000, DISPATCH_APPLY_AUTO, ^(size_t round) {
    if (round % 10 == 0)
      accounts->transfer(1);
    else if (accounts->total() != 1000)
      ++tornReads;
  });
  std::printf("saved %d, with %d torn reads\n", accounts->savings(), tornReads.load());
}
// builds: clang-threads
// prints: saved 100, with 0 torn reads
