// A count cannot start late, or move, past a local whose end could show whether the object lives.
// RUN: %arc-rewrite %s -- -std=c++17 | grep -v '^ *//' | FileCheck %s
#include <arc/arc.h>

#include <atomic>
#include <vector>

struct Node : arc::Object {};
Node* slot;
std::vector<Node*> nodes;
int ends;
void unseen(Node*);

struct Witness {
  ~Witness() { ++ends; }
  bool operator*() const { return ends; }
  bool operator!=(const Witness&) const { return ends; }
  void operator++() {}
};
struct Whole {
  Witness begin() const { return {}; }
  Witness end() const { return {}; }
  template <int> Witness get() const { return {}; }
};
template <> struct std::tuple_size<Whole> : std::integral_constant<std::size_t, 1> {};
template <> struct std::tuple_element<0, Whole> {
  using type = Witness;
};
struct Keeper {
  const Witness& kept = Witness();
};

// CHECK-LABEL: void none(
// CHECK-NEXT: node = arc::load(slot);
void none() {
  Node* node = slot;
  std::vector<int> numbers;
  if (ends)
    return unseen(node);
}

// CHECK-LABEL: void iterator(
// CHECK-NEXT: node = arc::retain(slot);
void iterator() {
  Node* node = slot;
  for (bool each : Whole())
    if (each)
      return unseen(node);
}

// CHECK-LABEL: void binding(
// CHECK-NEXT: node = arc::retain(slot);
void binding() {
  Node* node = slot;
  auto [part] = Whole();
  if (ends)
    return unseen(node);
}

// CHECK-LABEL: void defaultMember(
// CHECK-NEXT: node = arc::retain(slot);
void defaultMember() {
  Node* node = slot;
  Keeper keeper{};
  if (ends)
    return unseen(node);
}

// CHECK-LABEL: void atomic(
// CHECK-NEXT: node = arc::retain(slot);
void atomic() {
  Node* node = slot;
  std::atomic<Node*> later;
  if (ends)
    return unseen(later = node);
}

// CHECK-LABEL: void closure(
// CHECK-NOT: take
void closure(Node* held) {
  Node* node = new Node;
  auto&& later = [held] {};
  unseen(held);
  nodes.push_back(node);
}
