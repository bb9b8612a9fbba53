#include <arc/arc.h>
#include <vector>

struct Node : arc::Object {
  std::vector<Node*> children;
  __weak Node* parent;

  Node* grow() {
    Node* child = new Node;
    child->parent = this;
    children.push_back(child);
    return child;
  }
};

int main() {
  Node* root = new Node;
  Node* leaf = root->grow()->grow();
  void (^prune)() = ^{ root->children.clear(); };
  prune();
  return leaf->parent ? 1 : 0;
}
