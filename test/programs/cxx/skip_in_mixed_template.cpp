// A template's void call is skipped where its receiver is weak, and unchanged elsewhere.
#include "probe.h"
#include <vector>
#include <memory>
struct L : Probe { using Probe::Probe; void ping() { say("ping"); } };
struct P { void ping() { say("plain"); } };
template <class C> void pingAll(C& all) { for (auto& each : all) each->ping(); }
int main() {
  L* a = new L("a");
  std::vector<__weak L*> w{a, nullptr};
  std::vector<L*> s{a};
  std::vector<std::unique_ptr<P>> u; u.push_back(std::make_unique<P>());
  std::vector<P> ps(1); std::vector<std::vector<P>::iterator> its{ps.begin()};
  pingAll(w); pingAll(s); pingAll(u); pingAll(its);
}
// prints: +a ping ping plain plain -a
