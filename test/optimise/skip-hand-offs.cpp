// Results bypass the pool where both sides of the call are in sight.
// RUN: %optimised
#include <arc/arc.h>

#include <algorithm>
#include <vector>

struct Node : arc::Object {
  Node* getNext() const { return next; }
  virtual Node* open() { return next; }
  // CHECK: ARC_BORROWED_RESULT Node* last() {
  Node* last() {
    Node* each = this;
    while (each->next)
      each = each->next;
    // CHECK: return each;
    return each;
  }
  // CHECK: ARC_OWNED_RESULT Node* spare() { return new Node; }
  Node* spare() { return new Node; }
  // A new symbol would give it a second counter.
  // CHECK: {{^}}  Node* counted() { static int calls; ++calls; return arc::autoreleaseReturnValue(
  Node* counted() { static int calls; ++calls; return new Node; }
  Node* next;
};

// CHECK: static Node* make() { return new Node; }
static Node* make() { return new Node; }
// CHECK: Node* exported() { return arc::autoreleaseReturnValue(new Node); }
Node* exported() { return new Node; }
// CHECK: static Node* pointedTo() { return arc::autoreleaseReturnValue(new Node); }
static Node* pointedTo() { return new Node; }
Node* (*pointer)() = pointedTo;

void unseen(Node*);
void use(Node* node) {
  // CHECK: unseen(arc::adopt(arc::retain(node->getNext())).get());
  unseen(node->getNext());
  // CHECK: unseen(arc::adopt(arc::retain(node->last())).get());
  unseen(node->last());
  // CHECK: unseen(arc::adopt(node->spare()).get());
  unseen(node->spare());
  // CHECK: unseen(arc::adopt(make()).get());
  unseen(make());
  // CHECK-COUNT-4: arc::retainAutoreleasedReturnValue(
  unseen(node->open());
  unseen(node->counted());
  unseen(exported());
  unseen(pointedTo());
}

// CHECK: bool isLong(Node* node) { return node->getNext()->getNext() != node->last(); }
bool isLong(Node* node) { return node->getNext()->getNext() != node->last(); }

// Another file's instantiation may have a weak field, and that file's text would hand off for all.
template <class Base> struct Heir : Base {
  Node* get() { return this->next; }
};
template <class T> struct Link {
  T* get() { return next; }
  T* next;
};
struct Plain {
  Node* next;
};
void useTemplates(Heir<Plain>& heir, Link<Node>& link) {
  // CHECK: unseen(arc::adopt(arc::retainAutoreleasedReturnValue(arc::mark() >> heir.get()))
  unseen(heir.get());
  // CHECK: unseen(arc::adopt(arc::retain(link.get())).get());
  unseen(link.get());
}
