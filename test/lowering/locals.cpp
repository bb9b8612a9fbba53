// Each operation shows by name on the line where it happens, and comments and layout are kept.
// RUN: %arc-rewrite --no-opt %s | grep -v '// CHECK' | FileCheck %s --match-full-lines
#include <arc/arc.h>

struct Node : arc::Object {
  Node *next, *previous; // both strong
  __weak Node* peer;
  __unsafe_unretained Node* raw;
};
// CHECK:      arc::Strong<Node> next, previous; // both strong
// CHECK-NEXT: arc::Weak<Node> peer;
// CHECK-NEXT: Node* raw;

void clear(Node*& slot);

void walk(Node* list) {
  Node* first = /* may be nil */ list->next;
  Node* unset;
  Node* referred = new Node;
  __weak Node* seen = first;
  @autoreleasepool {
    first = first->peer;
    seen = nullptr;
    __autoreleasing Node* pooled = first;
  }
  clear(referred);
}
// CHECK:      void walk(Node* list) {
// CHECK-NEXT: Node* first = /* may be nil */ arc::retain(list->next); ARC_AT_EXIT(arc::release(first));
// CHECK-NEXT: Node* unset = nullptr; ARC_AT_EXIT(arc::release(unset));
// CHECK-NEXT: arc::Strong<Node> referred = arc::adopt(new Node);
// CHECK-NEXT: arc::Weak<Node> seen = arc::initWeak(first);
// CHECK-NEXT: { void* arcPool = arc::autoreleasePoolPush(); ARC_AT_EXIT(arc::autoreleasePoolPop(arcPool));
// CHECK-NEXT: arc::storeStrong(first, arc::adopt(arc::loadWeakRetained(first->peer)).get());
// CHECK-NEXT: arc::storeWeak(seen, nullptr);
// CHECK-NEXT: Node* pooled = arc::autorelease(arc::retain(first));
