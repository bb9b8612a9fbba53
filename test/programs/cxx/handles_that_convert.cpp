// A class that converts to a managed pointer, beside other conversions and operators.
// prints: +a =a set -a nil +lazy =lazy -lazy
#include "probe.h"

struct Handle {
  operator Probe*() const { return probe; }
  operator bool() const { return probe != nullptr; }
  Probe& operator*() const { return *probe; }
  Probe* probe;
};

template <class T> struct Lazy {
  operator T() { return value ? value : value = new Probe("lazy"); }
  operator bool() { return value != nullptr; }
  T value;
};

template <class T> struct Observer {
  operator T*() const { return target; }
  __weak T* target;
};

// All on one line, as a macro would have it.
void oneLine(Probe* given) { struct Local { operator Probe*() const { return probe; } Probe* probe; } local{given}; Probe* read = local; show(read); }

int main() {
  Handle handle{new Probe("a")};
  Probe* probe = handle;
  oneLine(probe);

  Observer<Probe> observer{probe};
  say(observer ? "set" : "nil");
  handle = {};
  probe = nullptr;
  say(observer ? "set" : "nil");

  Lazy<Probe*> lazy{};
  probe = lazy;
  if (lazy)
    show(probe);
}
