#include "shared_templates.h"

template struct Box<const Probe*>;

template <class T> T Hidden<T>::get() { return value; }
template <class T> void Hidden<T>::set(T other) { value = other; }
template struct Hidden<Probe*>;
template struct Hidden<int>;

template <class T> T* firstOf(const std::vector<T*>& all) { return all.front(); }
template Probe* firstOf(const std::vector<Probe*>&);

template <class T> void keep(T value) { latest<T> = value; }
template void keep(Probe*);

Box<Probe*> makeBox() {
  Box<Probe*> box;
  box.set(pass(new Probe("a")));
  return box;
}
void fill(Link<Probe>& link) { link.point(new Probe("b")); }

Source<Probe*>& source() {
  static struct : Source<Probe*> {
    Probe* next() override { return new Probe("c"); }
  } instance;
  return instance;
}

static Probe* make(const char* name) { return new Probe(name); }
std::function<Probe*(const char*)> factory() { return make; }
std::any wrapped() { return make("e"); }

int otherTicket() { return ticket(std::vector<Probe*>()); }

int plainUses() {
  int n = 1;
  Box<int> box{};
  box.set(pass(n));
  Link<int> link{&n};
  return box.get() + *link.follow();
}
