// Builds binary trees, walks them and drops them.
#include "../harness.h"
#include "peer.h"

struct Node : Counted<Node> {
  Node(Ptr<Node> left, Ptr<Node> right) : left(std::move(left)), right(std::move(right)) {}
  Ptr<Node> left;
  Ptr<Node> right;
};

static Ptr<Node> build(int depth) {
  if (depth == 0)
    return make<Node>(nullptr, nullptr);
  return make<Node>(build(depth - 1), build(depth - 1));
}

static int count(const Ptr<Node>& node) {
  return node->left ? 1 + count(node->left) + count(node->right) : 1;
}

static bench::Checksum play(int depth) {
  const Ptr<Node> kept = build(depth);
  bench::Checksum sum = 0;
  for (int i = 0; i < 4; ++i)
    sum += count(build(depth - i));
  return sum + count(kept);
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
