// An `assign` property is atomic unless it says `nonatomic`, and is still used as a plain field is.
#include "probe.h"
#include <thread>
#include <utility>
#include <vector>
struct Box : arc::Object {
  @property (assign) Probe* item = nullptr;
  @property (assign) int (^action)();
  Probe* get() const { return item; }
};
struct Counter {
  int item = 0;
};
template <class Holder, class Value> void put(Holder& holder, Value value) {
  if (!holder.item)
    holder.item = value;
}
[[gnu::noinline]] void await(Box& box) {
  while (!box.item) {
  }
}
int main() {
  Box* box = new Box;
  Probe* probe = new Probe("a");
  std::thread writer([=] { box->item = probe; });
  await(*box);
  show(box->item);
  writer.join();

  auto held = box->item;
  std::vector<Probe*> all{box->get()};
  all.push_back(box->item);
  __weak Probe* weak = box->item;
  __unsafe_unretained Probe*& slot = box->item;
  std::printf("%d%d ", box->item == weak, (*box).item == slot);
  show(held ? box->item : box->item);
  show(box->item = {});
  Counter counter;
  put(counter, 4);
  put(*box, probe);
  show(std::exchange(box->item, nullptr));
  box->action = ^{ return 3; };
  std::printf("%d%d ", box->action(), counter.item);
}
// prints: +a =a 11 =a =nil =a 34 -a
// builds: clang-threads
