// Every word parses wherever the dialect allows it, and none is left in the output.
// RUN: %arc-rewrite %s | grep -v -e '^//.RUN' -e '^#define' | FileCheck %s --implicit-check-not='{{__(weak|strong|autoreleasing|unsafe_unretained|bridge)}}'
#include <arc/arc.h>

#include <unordered_set>
#include <utility>
#include <vector>

struct Node : arc::Object {
  __weak Node *before, *second;
  Node* __weak after;
  std::vector<std::pair<int, __weak Node*>> pairs;
  std::unordered_set<__unsafe_unretained Node*> seen;
};
using WeakNode = __weak Node*;
#define WEAK __weak
#define SAME(declaration) declaration
template <class T> struct Holder { __weak T held; };

ARC_RETURNS_NOT_RETAINED Node* find(Node* __strong* slots, Node* __autoreleasing* out);

// CHECK: void positions(
void positions(Node* node, void* context) {
  __strong Node* first = node;
  __weak auto deduced = node;
  __weak decltype(node) declared = node;
  SAME(WEAK Node* fromMacro = node);
  Holder<Node*> holder;
  node->seen.insert(first);
  context = (__bridge void*)node;
  delete[] new Node* __weak[2];
}
