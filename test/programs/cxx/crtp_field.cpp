// A `T*` in a base class template is managed when T is the class that derives from it.
#include "probe.h"
#include <vector>
template <class T> struct Tree : arc::Object {
  T* first = nullptr;
  std::vector<T*> children;
};
struct Node : Tree<Node> {
  Mark mark;
  explicit Node(const char* name) : mark{name} {}
};
int main() {
  Node* root = new Node("root");
  root->first = new Node("a");
  root->children.push_back(new Node("b"));
  say("end");
}
// prints: end ~root ~b ~a
