// Builds binary trees, walks them and drops them.
#include "../harness.h"

#include <arc/arc.h>

struct Node : arc::Object {
  Node(Node* left, Node* right) : left(left), right(right) {}
  Node* left;
  Node* right;
};

static Node* build(int depth) {
  if (depth == 0)
    return new Node(nullptr, nullptr);
  return new Node(build(depth - 1), build(depth - 1));
}

static int count(Node* node) { return node->left ? 1 + count(node->left) + count(node->right) : 1; }

static bench::Checksum play(int depth) {
  Node* kept = build(depth);
  bench::Checksum sum = 0;
  for (int i = 0; i < 4; ++i)
    sum += count(build(depth - i));
  return sum + count(kept);
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
