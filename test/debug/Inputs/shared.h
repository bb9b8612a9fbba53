// Classes and closures that both an instrumented and an ordinary file use.
#pragma once
#include <arc/arc.h>

#include <functional>
#include <vector>

struct Node : arc::Object {
  void remember() {
    callback = [this] { remember(); };
  }
  std::vector<Node*> children;
  std::function<void()> callback;
};

template <class T> struct Cell : arc::Object {
  T* value;
};
extern template struct Cell<Node>;

Node* newOrdinaryNode();
void adopt(Node* parent, Node* child);
void keep(Node* node);
