// Prints "released" if it was rewritten and linked with the runtime.
#include "node.h"

int main() {
  Node* node = new Node;
  return node->next != nullptr;
}
