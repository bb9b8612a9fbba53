// Atomic slots are written and read by several threads at once.
#include <atomic>
#include <thread>
#include "probe.h"
static std::atomic<int> alive;
struct Value : arc::Object {
  Value() { ++alive; }
  ~Value() override { --alive; }
  int number = 1;
};
struct Model : arc::Object { @property (strong) Value* value; };
int main() {
  std::atomic<long> sum = 0;
  {
    Model* model = new Model;
    std::atomic<Value*> slot;
    auto churn = [&] {
      for (int i = 0; i < 50'000; ++i) {
        model->value = new Value;
        slot.store(new Value);
        sum += model->value->number + slot.load()->number;
      }
    };
    std::thread other(churn);
    churn();
    other.join();
  }
  std::printf("%ld %d", sum.load(), alive.load());
}
// prints: 200000 0
// builds: clang-threads
