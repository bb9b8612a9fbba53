// Blocks that escape start on the heap, and those that do not hold and allocate nothing.
// RUN: %optimised
#include <arc/arc.h>

#include <vector>

struct Node : arc::Object {
  int value = 0;
};
using Action = void (^)();
Action saved;
void unseen(Action);
void repeat(Action action, int times) {
  if (times > 0)
    action(), repeat(action, times - 1);
}
void save(Action action) { saved = action; }

struct Copied {
  Copied(const Copied&);
};

Action escapes(Node* node, std::vector<Action>& list, Copied copied) {
  // CHECK-COUNT-3: arc::heapBlock([node = arc::adopt(arc::retain(node))]
  saved = ^{ ++node->value; };
  list.push_back(^{ ++node->value; });
  if (node)
    return ^{ ++node->value; };
  // Its copies can be counted.
  // CHECK: arc::stackBlock([copied
  return ^{ (void)&copied; };
}

void stays(Node* node) {
  // CHECK: arc::SharedOnStack<int> sum
  __block int sum = 0;
  // CHECK: arc::stackBlock([sum = sum.lend(), node = node]
  repeat(^{ sum += node->value; }, 3);
}

// Other files have this block too, so its captures stay as they are.
inline void staysInHeader(Node* node) {
  // CHECK: arc::SharedOnStack<int> sum
  __block int sum = 0;
  // CHECK: arc::stackBlock([sum = sum.lend(), node = arc::adopt(arc::retain(node))]
  repeat(^{ sum += node->value; }, 3);
}

void mayEscape(Node* node) {
  // CHECK: arc::Shared<int> sum
  __block int sum = 0;
  // CHECK-COUNT-2: arc::stackBlock([sum, node = arc::adopt(arc::retain(node))]
  unseen(^{ sum += node->value; });
  save(^{ sum += node->value; });
}
