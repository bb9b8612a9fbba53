// A persistent AVL set, of which some old versions are kept and searched.
#include "../harness.h"
#include "peer.h"

#include <algorithm>
#include <vector>

struct Tree : Counted<Tree> {
  Tree(Ptr<Tree> lower, int key, Ptr<Tree> higher)
      : left(std::move(lower)), right(std::move(higher)), key(key),
        height(1 + std::max(heightOf(left), heightOf(right))) {}
  static int heightOf(const Ptr<Tree>& tree) { return tree ? tree->height : 0; }

  const Ptr<Tree> left;
  const Ptr<Tree> right;
  const int key;
  const int height;
};

Ptr<Tree> balance(Ptr<Tree> left, int key, Ptr<Tree> right) {
  const int lean = Tree::heightOf(left) - Tree::heightOf(right);
  if (lean > 1) {
    const Ptr<Tree>& inner = left->right;
    if (Tree::heightOf(left->left) >= Tree::heightOf(inner))
      return make<Tree>(left->left, left->key, make<Tree>(inner, key, std::move(right)));
    return make<Tree>(make<Tree>(left->left, left->key, inner->left), inner->key,
                      make<Tree>(inner->right, key, std::move(right)));
  }
  if (lean < -1) {
    const Ptr<Tree>& inner = right->left;
    if (Tree::heightOf(right->right) >= Tree::heightOf(inner))
      return make<Tree>(make<Tree>(std::move(left), key, inner), right->key, right->right);
    return make<Tree>(make<Tree>(std::move(left), key, inner->left), inner->key,
                      make<Tree>(inner->right, right->key, right->right));
  }
  return make<Tree>(std::move(left), key, std::move(right));
}

Ptr<Tree> insert(const Ptr<Tree>& tree, int key) {
  if (!tree)
    return make<Tree>(nullptr, key, nullptr);
  if (key < tree->key)
    return balance(insert(tree->left, key), tree->key, tree->right);
  if (key > tree->key)
    return balance(tree->left, tree->key, insert(tree->right, key));
  return tree;
}

bool contains(const Tree* tree, int key) {
  while (tree && tree->key != key)
    tree = key < tree->key ? tree->left.get() : tree->right.get();
  return tree != nullptr;
}

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<Ptr<Tree>> versions;
  Ptr<Tree> tree;
  for (int i = 0; i < size; ++i) {
    tree = insert(tree, random.below(size * 2));
    if (i % 64 == 0)
      versions.push_back(tree);
  }
  bench::Checksum found = 0;
  for (const Ptr<Tree>& version : versions)
    for (int i = 0; i < 64; ++i)
      found += contains(version.get(), random.below(size * 2));
  return found + tree->height;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
