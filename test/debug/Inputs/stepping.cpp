// What gdb.test looks at.
#include <arc/arc.h>

struct Named : virtual arc::Object {};
struct Node : Named {
  Node* next;
  __weak Node* parent;
  __weak Node* gone;
  arc::id number = @-42;
  arc::String* text = @"tag";
  @property (atomic) Named* shared;
  int value = 7;
};

struct Large : arc::Object {
  char bytes[1000];
};

Node* childOf(Node* parent) {
  Node* child = new Node;
  child->parent = parent;
  return child;
}

int main() {
  Node* root = new Node;
  arc::Number* plainNumber = @7;
  Node* other = new Node;
  root->gone = other;
  other = nullptr;
  Large* large = new Large;
  __weak Large* weakLarge = large;
  __block int calls = 0;
  void (^visit)(Node*) = ^(Node* node) {
    calls += node->value;
  };
  root->next = childOf(root);
  root->shared = root->next;
  visit(root->next->parent);
  return calls - plainNumber->intValue();
}
