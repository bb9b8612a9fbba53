// Only the instantiations for a managed class write back through a temporary.
// prints: direct a +a later =a -a
#include "probe.h"

struct Plain {
  explicit Plain(const char* name) : name(name) {}
  const char* name;
};

template <class T> bool create(T** result, T* const& variable) {
  *result = new T("a");
  say(variable ? "direct" : "later");
  return true;
}

template <class T> T* made() {
  T* variable = nullptr;
  return create(&variable, variable) ? variable : nullptr;
}

int main() {
  Plain* plain = made<Plain>();
  say(plain->name);
  delete plain;
  @autoreleasepool {
    show(made<Probe>());
  }
}
