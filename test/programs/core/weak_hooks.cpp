// A class may turn weak reads to nil, and may stop a weak store.
#include "probe.h"
struct Shy : Probe {
  using Probe::Probe;
  bool allowsWeakReference() const { return allows; }
  bool retainWeakReference() { return visible; }
  bool allows = true, visible = true;
};
int main() {
  Shy* shy = new Shy("a");
  __weak Probe* w = shy;
  show(w);
  shy->visible = false;
  show(w);
  shy->allows = false;
  std::fflush(stdout);
  __weak Probe* second = shy;
}
// prints: +a =a =nil
// stops: Shy allowsWeakReference
