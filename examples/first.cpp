#include <arc/arc.h>
#include <cstdio>

struct Node : arc::Object {
  ~Node() override { std::puts("freed"); }
  Node* child;
  __weak Node* parent;
};

int main() {
  Node* root = new Node;
  root->child = new Node;
  root->child->parent = root;
  Node* leaf = root->child;
  root = nullptr;
  std::puts(leaf->parent ? "attached" : "orphan");
}
