// Signatures keep their plain pointers. Callers hold arguments and claim results.
// RUN: %arc-rewrite --no-opt %s | grep -v '// CHECK' | FileCheck %s --match-full-lines
#include <arc/arc.h>

struct Node : arc::Object {
  Node* get() const { return next; }
  Node* copy() const { return next; }
  void ping();
  Node* next;
  __weak Node* peer;
};
// CHECK:      Node* get() const { return arc::load(next); }
// CHECK-NEXT: Node* copy() const { return arc::retain(next); }

Node* make() { return new Node; }
// CHECK: Node* make() { return arc::autoreleaseReturnValue(new Node); }

Node* late() {
  Node* made = make();
  return made->next;
}
// CHECK:      Node* late() { arc::Result arcResult;
// CHECK-NEXT: Node* made = arc::retainAutoreleasedReturnValue(arc::mark() >> make()); ARC_AT_EXIT(arc::release(made));
// CHECK-NEXT: return arcResult.autoreleaseReturnValue(arc::retain(made->next));

bool load(Node* from, Node** error);

void calls(Node* node) {
  node->peer->ping();
  load(node->next, &node->next);
}
// CHECK:      { if (auto&& arcTarget = arc::adopt(arc::loadWeakRetained(node->peer))) arcTarget->ping(); }
// CHECK-NEXT: arc::writeBack(1, load(arc::adopt(arc::retain(node->next)).get(), arc::outParameter(&arc::adopt(arc::retain(node))->next).get()));
