// The user's containers manage raw storage, for slots and for other types alike.
// prints: +a =a -a +b =b -b +c +d -d =c -c 1 2 3
#include "probe.h"

#include <memory>
#include <new>
#include <utility>

template <class T> class Maybe {
public:
  explicit Maybe(T value) { new (bytes_) T(std::move(value)); }
  ~Maybe() { get().~T(); }
  T& get() { return *std::launder(reinterpret_cast<T*>(bytes_)); }

private:
  alignas(T) unsigned char bytes_[sizeof(T)];
};

template <class T, class Allocator = std::allocator<T>> struct Single {
  using Traits = std::allocator_traits<Allocator>;
  explicit Single(const T& value) { Traits::construct(allocator, place, value); }
  ~Single() {
    Traits::destroy(allocator, place);
    Traits::deallocate(allocator, place, 1);
  }
  Allocator allocator;
  T* place = Traits::allocate(allocator, 1);
};

template <class T> struct Chain {
  struct Link : arc::Object {
    Link(T value, Link* rest) : value(value), rest(rest) {}
    T value;
    Link* rest;
  };
  void push(T value) { head = new Link(value, head); }
  void pop() { head = head->rest; }
  Link* head;
};

int main() {
  show(Maybe<Probe*>(new Probe("a")).get());
  show(*Single<Probe*>(new Probe("b")).place);
  Chain<Probe*> probes;
  probes.push(new Probe("c"));
  probes.push(new Probe("d"));
  probes.pop();
  show(probes.head->value);
  probes.pop();
  Chain<int> numbers;
  numbers.push(3);
  std::printf("%d %d %d ", Maybe<int>(1).get(), *Single<int>(2).place, numbers.head->value);
}
