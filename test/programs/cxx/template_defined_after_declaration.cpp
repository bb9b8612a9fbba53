// A template's parameters are those of its definition, whatever an earlier declaration called them.
// prints: +a =nil -a +b +c =c -c -b +d =d -d +e +f =f -f -e +g cleared -g +h =nil -h
// prints: +i =nil -i +j special =nil -j
#include "probe.h"

void reset(Probe*& probe) { probe = nullptr; }

template <class T> struct List {
  void refer(T* first);
  void assign(T*);
  void watch(__weak T* probe);
  void capture(T* probe);
};
template <class T> void List<T>::refer(T* probe) {
  reset(probe);
  show(probe);
}
template <class T> void List<T>::assign(T* probe) {
  probe = new T("c");
  show(probe);
}
template <class T> void List<T>::watch(__weak T* probe) { show(probe); }
template <class T> void List<T>::capture(T* probe) {
  probe = new T("f");
  const auto later = [probe] { show(probe); };
  probe = nullptr;
  later();
}

struct Special : Probe {
  using Probe::Probe;
};
template <class T> struct Holder {
  template <class Tag> void refer(T*, Tag);
};
template <class T> template <class Tag> void Holder<T>::refer(T* probe, Tag) {
  reset(probe);
  show(probe);
}
template <> template <class Tag> void Holder<Special>::refer(Special* special, Tag) {
  special = nullptr;
  say("special");
  show(special);
}

template <class T> void clear(T first);
template <class T> void referLater(T* first);

int main() {
  List<Probe>().refer(new Probe("a"));
  List<Probe>().assign(new Probe("b"));
  List<Probe>().watch(new Probe("d"));
  List<Probe>().capture(new Probe("e"));
  clear(new Probe("g"));
  referLater(new Probe("h"));
  Holder<Probe>().refer(new Probe("i"), 0);
  Holder<Special>().refer(new Special("j"), 0);
}

template <class T> void clear(T probe) {
  probe = nullptr;
  say("cleared");
}
template <class T> void referLater(T* probe) {
  reset(probe);
  show(probe);
}
