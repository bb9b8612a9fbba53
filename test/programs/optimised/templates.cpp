// The instantiations of a template share one text, and may differ in what they store and capture.
#include "probe.h"

template <bool steps> bool test(Probe* given) {
  Probe* probe = given;
  if constexpr (steps)
    probe = given->next;
  return probe;
}

template <class T> void pick(T given, bool isNew) {
  Probe* probe = isNew ? new Probe("new") : given;
  show(probe);
}

template <bool calls, class T> void inBlockVariable(T given) {
  __block T shared = given;
  if constexpr (calls)
    ^{ shared = given; }();
}

static Probe* __strong* alias;
static bool clearAndShow(Probe* probe) {
  *alias = nullptr;
  show(probe);
  return true;
}
template <class... T> void inPack(T... each) {
  ((alias = &each, *alias = new Probe("pack")), ...);
  (clearAndShow(each), ...);
}
template <class T> struct InInitialiser {
  explicit InInitialiser(T given)
      : isSet(*(alias = &given) = new Probe("member")), isShown(clearAndShow(given)) {}
  bool isSet, isShown;
};

template <class T> auto assigning() {
  return ^(T given) {
    given = new Probe("assigned");
    show(given);
  };
}
template <class T> auto capturing() {
  return ^(T given) { return ^{ show(given); }; };
}

static void cleanUp(Probe* __strong* slot) { show(*slot); }
static Probe* cleanedUp() {
  __attribute__((cleanup(cleanUp))) Probe* probe = new Probe("cleaned");
  return probe;
}

int main() {
  Probe* a = new Probe("a");
  test<false>(a);
  test<true>(a);
  pick(nullptr, false);
  pick(a, false);
  inBlockVariable<true>(0);
  inBlockVariable<false>(a);
  inPack(a);
  InInitialiser<Probe*> member(a);
  assigning<Probe*>()(a);
  auto later = capturing<Probe*>()(new Probe("captured"));
  later();
  cleanedUp();
}
// prints: +a =nil =a
// prints: +pack =pack -pack +member =member -member
// prints: +assigned =assigned -assigned +captured =captured
// prints: +cleaned =cleaned -cleaned -captured -a
