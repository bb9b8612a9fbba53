#include "probe.h"
#include <functional>
#include <utility>
#include <vector>

void fill(Probe** out);
void fillAll(Probe** slots);  // fixed: (Probe* __strong* slots)
void each(Probe* __strong* slots);
void update(Probe*& slot);
void look(Probe* const& slot);
void lookAll(Probe* const* slots);
void watch(__weak Probe*& slot);
template <class T> void generic(T& slot, T* address);
template <class F, class... A> void call(F f, A&&... a) { f(std::forward<A>(a)...); }
struct Cursor { Probe* __strong* slot; };

Probe*& mismatches(Probe* p, Probe** out, bool flag) {
  __weak Probe* weak;
  __unsafe_unretained Probe* plain;
  __autoreleasing Probe* pooled;
  Probe* slots[2];
  std::vector<Probe*> list;
  std::vector<__weak Probe*> watchers;

  Probe** a = &weak;                // error: cannot refer to one that is '__weak' // fixed: Probe* __weak* a
  Probe* __strong* b = &plain;      // error: '__unsafe_unretained' // fixed: Probe* __unsafe_unretained* b
  Probe* __weak* c = &p;            // error: a slot that is '__weak' cannot
  Probe** d = out;                  // error: '__autoreleasing'
  Probe* __autoreleasing* e = &p;   // error: cannot refer to one that is '__strong'
  Probe*& f = pooled;               // error: a reference to a slot
  __weak Probe*& g = p;             // error: a reference to a slot
  Probe*& h = watchers[0];          // error: a reference to a slot
  a = &pooled;                      // error: a pointer to a slot
  update(weak);                     // error: a reference to a slot
  watch(p);                         // error: a reference to a slot
  each(&weak);                      // error: a pointer to a slot
  each(out);                        // error: a pointer to a slot
  lookAll(&weak);                   // error: a pointer to a slot
  each((Probe* __strong*)&weak);    // error: a pointer to a slot
  Cursor cursor{&pooled};           // error: a pointer to a slot
  Probe** row[] = {&p, &pooled};    // error: a pointer to a slot
  auto either = flag ? &p : out;    // error: a pointer to a slot
  for (Probe*& slot : watchers) {}  // error: a reference to a slot
  fillAll(slots);                   // error: pass '&variable'
  fill(&slots[0]);                  // error: pass '&variable'
  fill(list.data());                // error: pass '&variable'
  fill(a);                          // error: pass '&variable'
  return pooled;                    // error: a reference to a slot
}

void accepted(Probe* p, Probe** out, bool flag, void (*pointer)(Probe**),
              std::function<void(Probe**)> function, void (^block)(Probe**)) {
  __weak Probe* weak;
  __unsafe_unretained Probe* plain;
  __autoreleasing Probe* pooled;
  Probe* slots[2];
  std::vector<__weak Probe*> watchers;

  fill(&p), fill(&weak), fill(&plain), fill(&pooled), fill(out), fill(nullptr);
  fill(&p->next), fill(&(p->peer));
  fill(flag ? &p : nullptr), fill(flag ? &p : out);
  pointer(&p), function(&p), function(out), block(&weak);
  call(fill, out);
  each(slots), each(&slots[1]), each(&p), lookAll(slots);
  look(weak), look(pooled), look(plain);
  watch(weak), watch(watchers[0]), watch(p->peer);
  generic(weak, &weak), generic(pooled, &pooled);
  auto& reference = weak;
  auto* address = &weak;
  watch(reference), watch(*address);
  Probe* __weak* link = watchers.data();
  link = &p->peer;
  Probe*&& temporary = new Probe("a");
  const __weak Probe* const& copy = p;
  for (auto& slot : watchers) watch(slot);
  for (__weak Probe*& slot : watchers) watch(slot);
  watchers.push_back(std::move(p));
  (flag ? p : slots[0]) = nullptr;
  show(flag ? p : weak);
  show(flag ? p : pooled);
  auto lambda = [&]() -> auto& { return weak; };
}

struct Shelf {
  const Probe* const& get() const { return held; }  // error: adds 'const' to the class
  Probe* held;
};
void look(const Probe* const&);
void addsConst(Shelf& shelf) {
  const Probe* const& view = shelf.held;            // error: adds 'const' to the class
  look(shelf.held);
}
