// A constructor whose class has an empty vector of slots still moves its arguments into its fields.
#include <vector>
#include "probe.h"
struct Tree : arc::Object { Tree(Probe* label) : label(label) {} Probe* label; std::vector<Tree*> children; };
Tree* make() { return new Tree(new Probe("a")); }
int main() { show(make()->label); }
// prints: +a =a -a
