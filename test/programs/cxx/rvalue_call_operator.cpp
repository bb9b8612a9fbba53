// A function object whose operator() is for rvalues can be given to std::async and std::invoke.
// prints: +a =a -a +a =a -a
#include "probe.h"

#include <functional>
#include <future>

struct Once {
  Probe* operator()() && { return new Probe("a"); }
};

int main() {
  show(std::async(std::launch::deferred, Once()).get());
  show(std::invoke(Once()));
}
