// A loop's variable may point to a plain base class of weak elements.
#include "probe.h"
#include <vector>
struct Listener { virtual void ping() = 0; };
struct L : Probe, Listener { using Probe::Probe; void ping() override { say("ping"); } };
int main() {
  L* a = new L("a");
  std::vector<L*> s{a};
  for (Listener* each : s) each->ping();
  std::vector<__weak L*> v{a};
  for (Listener* each : v) each->ping();
}
// prints: +a ping ping -a
