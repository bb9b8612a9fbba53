// A reference that was about to be released goes to the slot instead.
// RUN: %optimised
#include <arc/arc.h>

#include <vector>

struct Node : arc::Object {
  Node* next;
  @property (atomic) Node* shared;
};
void unseen(Node*);
Node* find();
std::vector<Node*> nodes;

void stores(Node* node) {
  Node* local;
  // CHECK: arc::storeStrong(local, arc::adopt(new Node));
  local = new Node;
  // CHECK: arc::storeStrong(node->next, arc::donate(arc::adopt(new Node)));
  node->next = new Node;
  // CHECK: nodes[0] = arc::donate(arc::adopt(new Node));
  nodes[0] = new Node;
  // CHECK: Node* chosen = local ? new Node : arc::retain(node);
  Node* chosen = local ? new Node : node;

  // CHECK-NOT: donate
  node->shared = new Node;
  find()->next = new Node;
  node->next = new Node, unseen(node);
}

// CHECK-LABEL: Node* returned(
Node* returned() {
  Node* node = new Node;
  unseen(node);
  // CHECK: autoreleaseReturnValue(arc::take(node));
  return node;
}

void appended() {
  Node* node = new Node;
  unseen(node);
  // CHECK: nodes.push_back(arc::adopt(arc::take(node)));
  nodes.push_back(node);
}

// CHECK-NOT: arc::take
Node* watched() {
  Node* node = new Node;
  auto watcher = [&] { unseen(node); };
  return node;
}

void mayBeRemoved() {
  Node* node = new Node;
  nodes.push_back(node);
  unseen(nullptr);
}

void usedAgain() {
  Node* node = new Node;
  nodes.push_back(node);
  nodes.push_back(node);
  bool isLast = !node->next;
}
