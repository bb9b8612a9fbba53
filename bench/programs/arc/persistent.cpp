// A persistent AVL set, of which some old versions are kept and searched.
#include "../harness.h"

#include <arc/arc.h>

#include <algorithm>
#include <vector>

struct Tree : arc::Object {
  Tree(Tree* left, int key, Tree* right)
      : left(left), right(right), key(key), height(1 + std::max(heightOf(left), heightOf(right))) {}
  static int heightOf(Tree* tree) { return tree ? tree->height : 0; }

  Tree* const left;
  Tree* const right;
  const int key;
  const int height;
};

Tree* balance(Tree* left, int key, Tree* right) {
  const int lean = Tree::heightOf(left) - Tree::heightOf(right);
  if (lean > 1) {
    Tree* inner = left->right;
    if (Tree::heightOf(left->left) >= Tree::heightOf(inner))
      return new Tree(left->left, left->key, new Tree(inner, key, right));
    return new Tree(new Tree(left->left, left->key, inner->left), inner->key,
                    new Tree(inner->right, key, right));
  }
  if (lean < -1) {
    Tree* inner = right->left;
    if (Tree::heightOf(right->right) >= Tree::heightOf(inner))
      return new Tree(new Tree(left, key, inner), right->key, right->right);
    return new Tree(new Tree(left, key, inner->left), inner->key,
                    new Tree(inner->right, right->key, right->right));
  }
  return new Tree(left, key, right);
}

Tree* insert(Tree* tree, int key) {
  if (!tree)
    return new Tree(nullptr, key, nullptr);
  if (key < tree->key)
    return balance(insert(tree->left, key), tree->key, tree->right);
  if (key > tree->key)
    return balance(tree->left, tree->key, insert(tree->right, key));
  return tree;
}

bool contains(Tree* tree, int key) {
  while (tree && tree->key != key)
    tree = key < tree->key ? tree->left : tree->right;
  return tree != nullptr;
}

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<Tree*> versions;
  Tree* tree = nullptr;
  for (int i = 0; i < size; ++i) {
    tree = insert(tree, random.below(size * 2));
    if (i % 64 == 0)
      versions.push_back(tree);
  }
  bench::Checksum found = 0;
  for (Tree* version : versions)
    for (int i = 0; i < 64; ++i)
      found += contains(version, random.below(size * 2));
  return found + tree->height;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
