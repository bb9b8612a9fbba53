// Commits the fault that its argument names, for a memory checker to find.
#include <arc/runtime.h>

#include <string_view>
#include <thread>

namespace {

struct Node : arc::Object {
  long value = 0;
};

arc::Weak<Node> watcher;

Node* make() {
  return arc::retainAutoreleasedReturnValue(arc::mark() >> arc::autoreleaseReturnValue(new Node));
}

} // namespace

int main(int argc, char** argv) {
  const std::string_view fault = argc > 1 ? argv[1] : "";
  long value = 0;
  // On a thread of its own, so that no stale register or stack slot hides the leak.
  std::thread([&] {
    Node* node = make();
    watcher = node;
    if (fault != "leak")
      arc::release(node);
    if (fault == "dangle")
      value = node->value;
  }).join();
  arc::autorelease(make());
  return static_cast<int>(value);
}
