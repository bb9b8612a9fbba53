// A nil block makes an empty std::function, as a null function pointer does.
#include <functional>
#include "probe.h"
using Action = void (^)();
static bool isSet(std::function<void()> f) { return bool(f); }
static bool relay(Action action) { return isSet(action); }
int main() { Action none; std::function<void()> f = none; std::printf("%d %d %d ", bool(f), relay(nullptr), relay(^{})); }
// prints: 0 0 1
