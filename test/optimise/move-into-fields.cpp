// A new object's fields take the references of its constructor's arguments.
// RUN: %optimised
#include <arc/arc.h>

struct Leaf : arc::Object {};
void unseen(arc::id);

struct Pair : arc::Object {
  // CHECK: Pair(arc::Offer<Leaf> first, Leaf* second) : first(arc::adopt(arc::take(first)))
  Pair(Leaf* first, Leaf* second) : first(first), second(second) {}
  Leaf* first;
  Leaf* second;
};

// CHECK: new Pair(arc::donate(arc::adopt(new Leaf)), other)
Pair* ofTemporary(Leaf* other) { return new Pair(new Leaf, other); }

Pair* ofLocal() {
  Leaf* leaf = new Leaf;
  // CHECK: new Pair(arc::donate(arc::adopt(arc::take(leaf))), nullptr)
  return new Pair(leaf, nullptr);
}

// CHECK-NOT: {{donate|Offer}}
Pair* global;
void reachable() {
  unseen(new Pair(new Leaf, nullptr));
  global->first = (new Pair(new Leaf, nullptr))->first;
}
Pair* usedTwice() {
  Leaf* leaf = new Leaf;
  return new Pair(leaf, leaf);
}

struct Announced : arc::Object {
  explicit Announced(Leaf* leaf) : leaf(leaf) { unseen(this); }
  Leaf* leaf;
};
Announced* announced() { return new Announced(new Leaf); }

struct Overloaded : arc::Object {
  explicit Overloaded(Leaf* leaf) : leaf(leaf) {}
  explicit Overloaded(bool) {}
  Leaf* leaf;
};
Overloaded* overloaded() { return new Overloaded(new Leaf); }

struct Exported : arc::Object {
  explicit Exported(Leaf* leaf);
  Leaf* leaf;
};
Exported::Exported(Leaf* leaf) : leaf(leaf) {}
Exported* exported() { return new Exported(new Leaf); }
