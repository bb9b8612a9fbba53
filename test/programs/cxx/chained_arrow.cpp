// A chain of operator-> calls that ends in a managed pointer claims the last result.
#include "probe.h"
struct Handle { Probe* held; Probe* operator->() const { return held; } };
struct Proxy { Handle handle; Handle operator->() const { return handle; } };
int main() { Proxy proxy{{new Probe("a")}}; say(proxy->name); }
// prints: +a a -a
