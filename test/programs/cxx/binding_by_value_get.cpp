// A structured binding holds what a tuple-like class's get returns by value.
#include <utility>
#include "probe.h"
struct Lazy { template <std::size_t> Probe* get() const { return new Probe("a"); } };
template <> struct std::tuple_size<Lazy> : std::integral_constant<std::size_t, 1> {};
template <> struct std::tuple_element<0, Lazy> { using type = Probe*; };
int main() { auto [only] = Lazy{}; show(only); say("end"); }
// prints: +a =a end -a
