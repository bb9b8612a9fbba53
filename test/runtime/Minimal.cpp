// The runtime in a program with no RTTI, no exceptions and strict warnings. It exits with 0 only
// if its last step, a resurrection, stops it.
#include <arc/runtime.h>

#include <csignal>
#include <cstdlib>

namespace {

struct Listener : virtual arc::Object {
  int heard = 1;
};

struct Padding {
  virtual ~Padding() = default;
};

arc::Strong<Listener> escaped;

struct Phoenix : Padding, Listener {
  ~Phoenix() override { escaped = this; }
};

Listener* make() {
  return arc::autoreleaseReturnValue(arc::constructing<Phoenix>() >> new Phoenix);
}

} // namespace

int main() {
  arc::Strong strong = arc::adopt(arc::retainAutoreleasedReturnValue(arc::mark() >> make()));
  const arc::Weak weak = strong;
  if (weak != strong || weak < strong || weak->heard != 1)
    return 1;
  std::signal(SIGABRT, [](int) { std::_Exit(0); });
  strong = arc::nil;
  return 2;
}
