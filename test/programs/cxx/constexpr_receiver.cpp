// A template stays constant for plain classes when it also calls a member of a managed one.
#include "probe.h"
struct Box : arc::Object { int size() const { return 1; } };
struct Plain { constexpr int size() const { return 2; } };
template <class T> constexpr int sizeOf(const T& value) { return value.size(); }
static_assert(sizeOf(Plain{}) == 2);
int main() {
  Box* box = new Box;
  say(sizeOf(*box) == 1 ? "one" : "other");
}
// prints: one
