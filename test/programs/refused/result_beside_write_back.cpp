// No code can run between a call and the parameter that its result initialises.
#include "probe.h"

#include <optional>
#include <string>

struct Tracer {
  Tracer(Tracer&&) noexcept { say("moved"); }
};
Tracer trace(Probe**);
std::optional<Tracer> mayTrace(Probe**);
std::string describe(Probe**);
template <class T> void take(T) {}

void run(Probe* probe) {
  take(trace(&probe)); // refused
  take(mayTrace(&probe)); // refused
  take(describe(&probe));
  Tracer braced{trace(&probe)};
  auto cast = Tracer(trace(&probe));
  trace(&probe), show(probe);
  take<const Tracer&>(trace(&probe));
}
