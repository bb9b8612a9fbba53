// A slot may be declared by the declaration that defines its class.
#include "probe.h"
struct Node : Probe { using Probe::Probe; } *root;
typedef struct Leaf : Probe { using Probe::Probe; } *LeafRef;
int main() { root = new Node("a"); LeafRef leaf = new Leaf("b"); root = nullptr; }
// prints: +a +b -a -b
