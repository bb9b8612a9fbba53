// A container's destructor calls the user's allocator, which can release an object.
#include "probe.h"
#include <utility>
#include <vector>
static Probe* slot;
template <class T> struct Arena {
  using value_type = T;
  Arena() = default;
  template <class U> Arena(const Arena<U>&) {}
  T* allocate(std::size_t) {
    static T space[8];
    return space;
  }
  void deallocate(T*, std::size_t) { slot = nullptr; }
  bool operator==(const Arena&) const { return true; }
  bool operator!=(const Arena&) const { return false; }
};
int main() {
  slot = new Probe("a");
  std::vector<int, Arena<int>> numbers;
  numbers.push_back(1);
  const char* name = nullptr;
  {
    Probe* probe = slot;
    { std::vector<int, Arena<int>> taken(std::move(numbers)); }
    name = probe->name;
  }
  say(name);
}
// prints: +a -a a
