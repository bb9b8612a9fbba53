// Built without --arc-debug.
#include "shared.h"

template struct Cell<Node>;

static Node* kept;

Node* newOrdinaryNode() { return new Node; }
void adopt(Node* parent, Node* child) { parent->children.push_back(child); }
void keep(Node* node) {
  kept = node;
  node->remember();
}

#ifndef NO_MAIN
int main() { keep(newOrdinaryNode()); }
#endif
