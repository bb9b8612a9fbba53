// The user's own std::function, specialised on a signature, forwards its arguments.
// prints: +a =a -a +b -b 1
#include "probe.h"

#include <memory>
#include <utility>

template <class> class Function;
template <class Result, class... Arguments> class Function<Result(Arguments...)> {
  struct Base {
    virtual ~Base() = default;
    virtual Result call(Arguments...) = 0;
  };
  template <class F> struct Holder : Base {
    explicit Holder(F f) : f(std::move(f)) {}
    Result call(Arguments... arguments) override { return f(std::forward<Arguments>(arguments)...); }
    F f;
  };
  std::unique_ptr<Base> held_;

public:
  template <class F> Function(F f) : held_(std::make_unique<Holder<F>>(std::move(f))) {}
  Result operator()(Arguments... arguments) const {
    return held_->call(std::forward<Arguments>(arguments)...);
  }
};

int main() {
  Function<void(Probe*)> print = show;
  print(new Probe("a"));
  Function<Probe*(const char*)> make = [](const char* name) { return new Probe(name); };
  make("b");
  Function<int(int)> same = [](int n) { return n; };
  std::printf("%d ", same(1));
}
