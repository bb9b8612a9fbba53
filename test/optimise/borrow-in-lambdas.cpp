// A lambda takes plain pointers where all its callers hold them.
// RUN: %optimised
#include <arc/arc.h>

#include <algorithm>
#include <functional>
#include <vector>

struct Node : arc::Object {
  int value = 0;
};
bool unseen(Node*);
std::vector<Node*> nodes;
std::vector<__weak Node*> weak;

void plain(Node* node) {
  // CHECK: [](Node* a, Node* b)
  std::sort(nodes.begin(), nodes.end(), [](Node* a, Node* b) { return a->value < b->value; });
  // CHECK: [](Node* direct)
  auto call = [](Node* direct) { unseen(direct); };
  // CHECK: call(node);
  call(node);
  // CHECK: call(arc::adopt(arc::retain(nodes[0])).get());
  call(nodes[0]);
}

void held() {
  // CHECK: (arc::Strong<Node> loud)
  (void)std::any_of(nodes.begin(), nodes.end(), [](Node* loud) { return unseen(loud); });
  // CHECK: (arc::Strong<Node> fromWeak)
  (void)std::any_of(weak.begin(), weak.end(), [](Node* fromWeak) { return fromWeak->value; });
  // CHECK: (arc::Strong<Node> erased)
  std::function<int(Node*)> stored = [](Node* erased) { return erased->value; };
}

inline bool inOtherFilesToo() {
  // CHECK: (arc::Strong<Node> shared)
  return std::any_of(nodes.begin(), nodes.end(), [](Node* shared) { return shared->value; });
}

template <class... Each> struct Overloads : Each... {
  using Each::operator()...;
};
void overloaded() {
  // CHECK: (arc::Strong<Node> exact)
  Overloads each{[](Node* exact) { return true; }, [](auto) { return false; }};
  (void)std::any_of(nodes.begin(), nodes.end(), each);
}
