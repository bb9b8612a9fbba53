// Closures retain the plain variables that they capture, and a block becomes a lambda.
// RUN: %arc-rewrite --no-opt %s | grep -v '// CHECK' | FileCheck %s --match-full-lines
#include <arc/arc.h>

struct Node : arc::Object {
  auto later() { return [this] { return size; }; }
  int size;
};
// CHECK: auto later() { return [this, arcThis = arc::adopt(arc::retain(this))] { return size; }; }

int (^stored)(int);
// CHECK: arc::Strong<arc::Block<int (int)>> stored;

void capture(Node* node) {
  __block int total = 0;
  auto lambda = [node] { return node->size; };
  stored = ^(int n) { return total += node->size + n; };
}
// CHECK:      arc::Shared<int> total{{ ?}}; ARC_INITIALISE(total)(0);
// CHECK-NEXT: auto lambda = [node = arc::adopt(arc::retain(node))] { return node->size; };
// CHECK-NEXT: arc::storeStrong(stored, arc::stackBlock([total, node = arc::adopt(arc::retain(node))](int n) { return (*total) += node->size + n; }).get());
