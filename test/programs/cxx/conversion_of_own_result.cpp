// A lambda holds `this` for a call whose result also needs a conversion.
// prints: +a =a =nil -a
#include "probe.h"

#include <functional>

struct Handle {
  operator Probe*() const { return nullptr; }
};

std::function<void()> pending;

struct Owner : Probe {
  using Probe::Probe;
  Handle cancel() {
    pending = nullptr;
    show(this);
    return {};
  }
  void start() {
    pending = [this] { show(cancel()); };
  }
};

int main() {
  (new Owner("a"))->start();
  pending();
}
