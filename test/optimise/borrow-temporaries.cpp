// Arguments and receivers go uncounted while something else is sure to hold them.
// RUN: %optimised
// RUN: %arc-rewrite --no-opt %s -- -std=c++20 | grep -v '^ *//' | FileCheck %s --check-prefix=LITERAL
#include <arc/arc.h>

#include <functional>
#include <vector>

struct Node : arc::Object {
  Node* next;
  Node* const fixed = nullptr;
  const std::vector<Node*> parts;
  void visit();
  void callsOut();
};
void unseen(Node*);
int length(Node* node) { return node ? 1 + length(node->next) : 0; }
// CHECK: length(arc::load(node->next))
// LITERAL: length(arc::adopt(arc::retain(node->next)).get())

void held(Node* node) {
  unseen(node);
  // CHECK: unseen(node);
  unseen(node->fixed->fixed);
  // CHECK: unseen(arc::load(node->fixed->fixed));
  node->parts[0]->visit();
  // CHECK: {{^}}  node->parts[0]->visit();
  std::vector<Node*> mine{node};
  unseen(mine[0]);
  // CHECK: unseen(arc::load(mine[0]));
}

void notHeld(Node* node, const Node* view, std::vector<Node*>& theirs) {
  unseen(node->next);
  // CHECK: unseen(arc::adopt(arc::retain(node->next)).get());
  unseen(node->next->fixed);
  // CHECK: unseen(arc::adopt(arc::retain(node->next->fixed)).get());
  unseen(view->next);
  // CHECK: unseen(arc::adopt(arc::retain(view->next)).get());
  unseen(theirs[0]);
  // CHECK: unseen(arc::adopt(arc::retain(theirs[0])).get());
  std::vector<Node*> exposed{node};
  auto first = exposed.begin();
  unseen(exposed[0]);
  // CHECK: unseen(arc::adopt(arc::retain(exposed[0])).get());
}

// The temporary of a default argument lasts through whatever call uses it.
Node* global;
void withDefault(int count = length(global));
// CHECK: length(arc::adopt(arc::retain(global)).get())

// The call could destroy the lambda, and with it the last reference.
std::function<void()> callback;
void Node::callsOut() { callback = [this] { unseen(this); }; }
// CHECK: { unseen(arc::adopt(arc::retain(this)).get()); }
