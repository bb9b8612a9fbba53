#include "probe.h"
#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>
#include <vector>

void fetch(Probe** out);
template <class T> void produce(T* out) { *out = new Probe("a"); }
template <class T> void relay(T out) { produce(out); }
template <class T> void passOn(T out) { if (out && !*out) fetch(out); }
template <class T> int reads(T out, std::vector<Probe*>& all) {
  all.emplace_back(*out);
  return sizeof(*out);
}

void stores(Probe** out, Probe** other, int* n, std::vector<Probe*>& all) {
  produce(out);                                  // error: as if it were strong
  relay(out);                                    // error: as if it were strong
  std::tie(*out, *n) = std::make_pair(all[0], 1); // error: as if it were strong
  std::exchange(*out, all[0]);                   // error: as if it were strong
  std::copy(all.begin(), all.end(), out);        // error: as if it were strong
  std::function<void(Probe**)> call = [](auto slot) { *slot = new Probe("b"); }; // error: write its type

  passOn(out);
  reads(out, all);
  std::apply([](auto slot) { *slot = nullptr; }, std::tuple<Probe**>(&all[0]));
  std::invoke(fetch, out);
  all.push_back(*out);
  *other = std::move(*out);
  produce(&all[0]);
}
