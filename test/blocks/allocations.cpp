// A block that does not escape allocates nothing, and one that escapes allocates once.
// Under a sanitizer the runtime takes every object from operator new, where it can be counted.
// RUN: env ARC_CXX=clang++-22 %arc-cxx -fsanitize=address %s -o %t
// RUN: %t | FileCheck --match-full-lines %s
// RUN: env ARC_CXX=clang++-22 %arc-cxx -fsanitize=address --arc-no-opt %s -o %t
// RUN: %t | FileCheck --match-full-lines %s
#include <arc/arc.h>

#include <cstdio>
#include <cstdlib>

static int allocations;

void* operator new(std::size_t size) { ++allocations; return std::malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

static void report(const char* what) {
  std::printf("%s: %d\n", what, allocations);
  allocations = 0;
}

using Number = int (^)();

struct Node : arc::Object {
  virtual int call(Number number) { return number(); }
  int viaThis() { return call(^{ return value; }); }
  int value = 1;
  Number kept;
};

static int relay(Node* node, Number number) { return node->call(^{ return number() + 1; }); }
static void wrap(Node* node, Number number) { node->kept = ^{ return number() + 1; }; }
static Number constant(int value) { return ^{ return value; }; }
template <class Callable> static int deduced(Callable callable) { return callable(); }

int main() {
  allocations = 0;
  Node* node = new Node;
  Node* holder = new Node;
  report("objects"); // CHECK: objects: 2

  holder->kept = ^{ return 1; };
  report("global"); // CHECK-NEXT: global: 0
  ^{ ++node->value; }();
  report("called"); // CHECK-NEXT: called: 0
  node->viaThis();
  report("passed"); // CHECK-NEXT: passed: 0
  relay(node, ^{ return node->value; });
  report("relayed"); // CHECK-NEXT: relayed: 0
  deduced(^{ return node->value; });
  report("deduced"); // CHECK-NEXT: deduced: 0

  holder->kept = ^{ return node->value; };
  report("stored"); // CHECK-NEXT: stored: 1
  Number again = holder->kept;
  again();
  report("stored again"); // CHECK-NEXT: stored again: 0
  holder->kept = constant(2);
  report("returned"); // CHECK-NEXT: returned: 1
  arc::id object = (arc::id)^{ return node->value; };
  ((Number)object)();
  report("converted"); // CHECK-NEXT: converted: 1
  wrap(holder, ^{ return node->value; });
  report("two blocks"); // CHECK-NEXT: two blocks: 2

  __block int count = 0;
  holder->kept = ^{ return ++count; };
  node->kept = ^{ return --count; };
  report("two blocks and a variable"); // CHECK-NEXT: two blocks and a variable: 3
}
