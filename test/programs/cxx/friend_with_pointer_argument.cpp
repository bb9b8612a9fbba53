// A friend template that deduces `T` from `Box<T*>` is still a friend.
// prints: +a =a -a
#include "probe.h"

template <class T> class Box {
public:
  explicit Box(T value) : value_(value) {}
  template <class U> friend U* peek(const Box<U*>& box);

private:
  T value_;
};
template <class U> U* peek(const Box<U*>& box) { return box.value_; }

int main() { show(peek(Box<Probe*>(new Probe("a")))); }
