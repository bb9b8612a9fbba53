// A module with its own copy of the runtime.
#include <arc/runtime.h>

namespace {

struct Node : arc::Object {
  explicit Node(int& deaths) : deaths(deaths) {}
  ~Node() override { ++deaths; }
  int& deaths;
};

} // namespace

extern "C" void useRuntime(int& deaths, bool pooled) {
  const arc::Strong node = arc::adopt(new Node(deaths));
  const arc::Weak weak = node;
  if (pooled)
    arc::autorelease(arc::retain(weak));
}
