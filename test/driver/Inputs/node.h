// A header that has to be inlined, since its field is rewritten.
#pragma once
#include <arc/arc.h>

#include <cstdio>

struct Node : arc::Object {
  ~Node() override { std::puts("released"); }
  Node* next;
};
