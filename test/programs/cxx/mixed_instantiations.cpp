// One text serves managed pointers, move-only values, immovable values and void.
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>
#include "probe.h"
template <class F> auto call(F function) { return function(); }
template <class F> auto viaLocal(F function) { auto value = function(); return value; }
template <class... T> void showAll(T... each) { (show(each), ...); }
template <class F, class... A> decltype(auto) apply(F&& f, A&&... a) { return f(std::forward<A>(a)...); }
template <class T> bool contains(const std::vector<T>& list, const T& wanted) {
  for (auto each : list) if (each == wanted) return true;
  return false;
}
template <class T> T overwrite(T value, T other) { value = other; say("overwritten"); return value; }
template <class R, class A> R through(R (*function)(A), A argument) { R kept = function(argument); return kept; }
static Probe* make() { return new Probe("made"); }
static Probe* wrap(Probe* inner) { Probe* outer = new Probe("outer"); outer->next = inner; return outer; }
static int pick(int n, Probe* p, const std::string& text) { show(p); return n + int(text.size()); }
int main() {
  show(call(make));
  call([] { say("void"); });
  std::mutex immovable = call([] { return std::mutex(); });
  show(viaLocal(make));
  std::printf("%d ", *viaLocal([] { return std::make_unique<int>(7); }));
  Probe* p = new Probe("p");
  __weak Probe* w = p;
  showAll(p, w);
  std::printf("%d ", apply(pick, 1, w, "ab"));
  std::printf("%d%d ", contains({p}, p), contains({1}, 2));
  show(overwrite(make(), p));
  say(overwrite<std::string>("x", "y").c_str());
  show(through(wrap, p));
  std::printf("%zu ", arc::debug::pendingReleases());
}
// prints: +made =made -made void +made =made -made 7 +p =p =p =p 3 10
// prints: +made overwritten =p -made overwritten y +outer =outer -outer 0 -p
