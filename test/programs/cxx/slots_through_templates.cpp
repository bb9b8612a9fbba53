// A template that passes a reference on is given the weak slot, unretained slot or property itself.
// One that deduces a copy is given a strong one.
#include "probe.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <tuple>
#include <type_traits>
#include <vector>

struct Holder {
  @property Probe* atomic;
  @property (nonatomic) Probe* plain;
};

struct Watcher {
  explicit Watcher(__weak Probe*& slot) : slot(slot) {}
  __weak Probe*& slot;
};

struct Shower {
  explicit Shower(Probe* probe) { show(probe); }
};

static void clearWeak(__weak Probe*& slot) { slot = nullptr; }
static void clearStrong(Probe*& slot) { slot = nullptr; }
template <class T> const T& firstOf(const T& first, const T&) { return first; }

static void references() {
  Probe* a = new Probe("a");
  __weak Probe *first, *second, *none;
  std::get<0>(std::forward_as_tuple(first)) = a;
  std::invoke([a](auto&& slot) { slot = a; }, second);
  const auto& greater = std::max(first, none);
  const auto& own = firstOf(first, none);
  const auto viewed = std::cref(second);
  const auto watcher = std::make_unique<Watcher>(second);
  show(greater), show(own), show(viewed.get()), show(watcher->slot);
  std::invoke(clearWeak, second);
  first = nullptr;
  show(greater), show(own), show(viewed.get()), show(watcher->slot);
}
// prints: +a =a =a =a =a =nil =nil =nil =nil -a

static void properties() {
  Holder holder;
  std::get<0>(std::forward_as_tuple(holder.atomic)) = new Probe("b");
  std::invoke([](auto&& slot) { slot = new Probe("c"); }, holder.plain);
  show(std::max(holder.atomic, holder.atomic));
  std::invoke(clearStrong, holder.plain);
  std::invoke([](auto&& slot) { slot = nullptr; }, holder.atomic);
  say("cleared");
}
// prints: +b +c =b -c -b cleared

static void values() {
  Probe* d = new Probe("d");
  __weak Probe* weak = d;
  std::pair<int, Shower> pair(std::piecewise_construct, std::tuple(), std::forward_as_tuple(weak));
  (void)std::make_from_tuple<Shower>(std::forward_as_tuple(weak));
  std::apply(show, std::forward_as_tuple(weak));
  std::invoke([](const auto& each) { show(each); }, weak);
  auto mixed = std::make_tuple(std::ref(weak), weak);
  d = nullptr;
  show(std::get<1>(mixed));
}
// prints: +d =d =d =d =d =d -d

template <class T> struct Box {
  T value;
};
template <class T> Box<std::decay_t<T>> makeBox(T&& value) { return {std::forward<T>(value)}; }
template <class T> void showOnHeap(T&& value, Probe*& owner) {
  const auto* box = new Box<std::decay_t<T>>{value};
  owner = nullptr;
  show(box->value);
  delete box;
}
template <class T> void showLocal(T&& value, Probe*& owner) {
  std::decay_t<T> copy = value;
  owner = nullptr;
  show(copy);
}
template <class T> void showSlot(T&& slot, Probe*& owner) {
  owner = nullptr;
  show(slot);
}

static void copies() {
  Probe* strong = new Probe("e");
  __weak Probe* weak = strong;
  {
    auto box = makeBox(weak);
    strong = nullptr;
    show(box.value);
  }
  weak = strong = new Probe("f");
  showOnHeap(weak, strong);
  __unsafe_unretained Probe* plain = strong = new Probe("g");
  showLocal(plain, strong);
  weak = strong = new Probe("h");
  showSlot(weak, strong);
}
// prints: +e =e -e +f =f -f +g =g -g +h -h =nil

template <class T> bool same(const T& left, const T& right) { return left == right; }
template <class T> bool has(const std::vector<T>& all, const T& wanted) {
  return std::count(all.begin(), all.end(), wanted) > 0;
}
template <class T> bool sameAsWeakly(T value) {
  __weak T weak = value;
  return same(weak, value);
}
#define CHECK_SAME(left, right) say(same(left, right) ? "same" : "other")

static void mixedWithStrong() {
  Probe* strong = new Probe("x");
  __weak auto weak = strong->peer = strong;
  __unsafe_unretained Probe* plain = nullptr;
  CHECK_SAME(strong, weak);
  CHECK_SAME(strong->peer, plain);
  show(std::max(plain, strong));
  std::printf("%d %d ", has(std::vector{strong}, weak), sameAsWeakly(strong));
}
// prints: +x same other =x 1 1 -x

static void unretained() {
  std::vector<Probe*> strong{new Probe("i")};
  std::vector<__unsafe_unretained Probe*> seen(3);
  std::transform(strong.begin(), strong.end(), seen.begin(), [](Probe* probe) { return probe; });
  for (Probe* const& probe : seen)
    show(probe);
  __unsafe_unretained Probe* dead = seen[1] = seen[0];
  strong.clear();
  std::printf("%td ", std::count(seen.begin(), seen.end(), dead));
  seen.erase(std::find(seen.begin(), seen.end(), dead));
  std::printf("%zu ", std::erase(seen, dead));
  std::printf("%td ", std::ranges::count(seen, dead));
}
// prints: +i =i =nil =nil -i 2 1 0

template <class T> struct Source {
  using Value = T;
  T bare() { return new Probe("j"); }
  Value aliased() { return new Probe("k"); }
  std::function<T()> stored = [] { return new Probe("l"); };
};
template <class T> __weak T qualified() { return new Probe("m"); }

template <class T> void showResults(Source<T> source) {
  show(source.bare());
  show(source.aliased());
  show(source.stored());
}

static void results() {
  showResults(Source<__weak Probe*>());
  showResults(Source<__unsafe_unretained Probe*>());
  show(qualified<Probe*>());
  const std::function<__weak Probe*()> function = []() -> __weak Probe* { return new Probe("n"); };
  show(function());
}
// prints: +j =j -j +k =k -k +l =l -l +j =j -j +k =k -k +l =l -l +m =m -m +n =n -n

int main() {
  references();
  properties();
  values();
  copies();
  mixedWithStrong();
  unretained();
  results();
}
