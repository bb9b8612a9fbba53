// The user's own names do not clash with those that the output uses.
#include "probe.h"

#include <vector>

struct Special : Probe {
  using Probe::Probe;
};

void load(Probe*) { say("load"); }
void adopt(Probe*) { say("adopt"); }
template <class T> void take(T& slot) { slot = nullptr; }
template <class T> void share(T) { say("share"); }
template <class T> void convert(const T&) { say("convert"); }
template <class T> void donate(T&&) { say("donate"); }

namespace geometry {
struct arc {
  __weak Probe* owner;
};

Probe* draw(Probe* given, bool isShown) {
  const std::vector<Probe*> all{given};
  given = isShown ?all[0]:nullptr;
  const arc curve{given};
  ^{ show(curve.owner); }();
  return given;
}
} // namespace geometry

int main() {
  Special* special = new Special("a");
  load(special), adopt(special), share(special), convert(special), donate(special);
  geometry::draw(special, true);
  take(special);
  say("end");
}
// prints: +a load adopt share convert donate =a -a end
