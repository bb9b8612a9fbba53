// A template whose `T` is always spelled takes arguments that convert to its slots of `T*`.
#include "probe.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

struct Click : Probe { using Probe::Probe; };
template <class Owner> struct Bus {
  template <class Event> void on(std::function<void(Event*)> handler);
};
template <class Owner> template <class Event>
void Bus<Owner>::on(std::function<void(Event*)> handler) { handler(new Event("a")); }

template <class T> bool has(std::optional<T*> value) {
  static int calls = 0;
  return ++calls && value.has_value();
}
template <class T, class U> void both(std::function<T*()> make, std::vector<U*> all) { show(make()), show(all[0]); }
template <class To, class From> To down(From from) { return To(from); }

// The library deduces it, where no call shows that.
struct Show { template <class T> void operator()(const std::vector<T*>& all) { show(all[0]); } };

int main() {
  Bus<int>().on<Click>([](Click* click) { show(click); });
  int number = 1;
  say(has<Probe>(new Click("b")) && has<int>(&number) && !has<Probe>(std::nullopt) ? "yes" : "no");
  std::vector<Probe*> all{new Click("c")};
  both<Click>([] { return new Click("d"); }, all);
  show(down<Click*>(all[0])), std::printf("%d ", down<int>(2.5));
  Show().operator()<Probe>(all), std::for_each(&all, &all + 1, Show());
}
// prints: +a =a -a +b yes -b +c +d =d =c -d =c 2 =c =c -c
