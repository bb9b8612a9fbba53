// Every source that defines a class finds the same in it, so the first one serves.
#include "cycles/Classes.h"

namespace arc_rewrite {
namespace {

template <class Sets> void mergeSets(Sets& into, Sets& from) {
  for (auto& [key, values] : from)
    into[key].merge(values);
}

} // namespace

void Classes::merge(Classes other) {
  byKey.merge(other.byKey);
  mergeSets(deposits, other.deposits);
  mergeSets(feeds, other.feeds);
  mergeSets(opposites, other.opposites);
}

} // namespace arc_rewrite
