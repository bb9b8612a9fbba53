// A class is moved no more than in plain C++, where it shares its text or its call with a pointer.
// prints: +a =a -a made used ended made used ended made ended body
// prints: +b =b made used ended made moved ended ended made used ended 3 -b
// prints: +c made moved ended called =c used ended -c
// prints: +d made moved ended used ended -d
// prints: +e made moved ended moved ended ended -e
// prints: +i made moved copied ended ended ended -i
// prints: +f made used =f ended +g made ended =g 1 +h made used ended -h -g -f
#include "probe.h"

#include <coroutine>
#include <type_traits>
#include <vector>

struct Tracer {
  Tracer() { say("made"); }
  Tracer(const Tracer&) { say("copied"); }
  Tracer(Tracer&&) noexcept { say("moved"); }
  ~Tracer() { say("ended"); }
};
void show(const Tracer&) { say("used"); }

struct Tracers {
  struct Iterator {
    Tracer operator*() const { return {}; }
    void operator++() { ++index; }
    bool operator!=(int end) const { return index != end; }
    int index;
  };
  int count;
};
Tracers::Iterator begin(const Tracers&) { return {0}; }
int end(const Tracers& tracers) { return tracers.count; }

struct Converted {
  Converted(const Tracer&) {}
};
void show(Converted) { say("body"); }

template <class T, class Make> void showEach(Make make) {
  for (const T element : make())
    show(element);
}

void loops() {
  showEach<Probe*>([] { return std::vector<Probe*>{new Probe("a")}; });
  showEach<Tracer>([] { return Tracers{2}; });
  showEach<Converted>([] { return Tracers{1}; });
}

void lambdas() {
  Probe* probe = new Probe("b");
  const std::vector<__weak Probe*> observers{probe};
  const auto use = [](auto value) {
    static_assert(!std::is_reference_v<decltype(value)>);
    show(value);
  };
  const auto useConst = [](const auto value) {
    static_assert(std::is_const_v<decltype(value)>);
    if constexpr (std::is_class_v<decltype(value)> && !std::is_pointer_v<decltype(value)>)
      show(value);
  };
  const auto same = [](auto value) -> decltype(auto) { return value; };
  use(observers[0]);
  use(Tracer());
  same(observers[0]);
  same(Tracer());
  useConst(observers[0]);
  useConst(Tracer());
  useConst(3);
  std::printf("%d ", same(3));
}

struct Lazy {
  struct promise_type {
    Lazy get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_value(int) {}
    void return_value(Tracer) {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<> handle;
};

Lazy showBoth(Probe* probe, Tracer tracer) {
  static_assert(std::is_same_v<decltype(tracer), Tracer>);
  show(probe);
  show(tracer);
  co_return 0;
}

struct Worker : Probe {
  using Probe::Probe;
  template <class... Values> Lazy showAll(Values...);
  Lazy giveBack(Tracer tracer) { co_return tracer; }
};
template <class... Values> Lazy Worker::showAll(Values... values) {
  ((std::is_class_v<Values> ? say("used") : void(sizeof(values))), ...);
  co_return 0;
}

template <class T> struct Stage : Probe {
  using Probe::Probe;
  Lazy copy(T);
};
template <class T> Lazy Stage<T>::copy(T value) {
  [&]() -> decltype(auto) { return value; }();
  co_return 0;
}

void coroutines() {
  Probe* probe = new Probe("c");
  Lazy task = showBoth(probe, Tracer());
  probe = nullptr;
  say("called");
  task.handle.resume();
  task = (new Worker("d"))->showAll(1, Tracer());
  task.handle.resume();
  Worker* worker = new Worker("e");
  task = worker->giveBack(Tracer());
  task.handle.resume();
  worker = nullptr;
  (new Stage<Tracer>("i"))->copy(Tracer()).handle.resume();
}

Tracer fetch(const char* name, Probe** out) {
  *out = new Probe(name);
  return {};
}
struct Fixed {
  explicit Fixed(Probe**) {}
  Fixed(Fixed&&) = delete;
  int one = 1;
};
struct Member {
  explicit Member(Probe* probe) : tracer(probe ? Tracer() : fetch("h", &fetched)) {}
  static inline Probe* fetched;
  Tracer tracer;
};

void outParameters() {
  @autoreleasepool {
    Probe* probe;
    show(fetch("f", &probe)), show(probe);
    fetch("g", &probe);
    show(probe);
    std::printf("%d ", Fixed(&probe).one);
    show(Member(nullptr).tracer);
    Member::fetched = nullptr;
  }
}

int main() {
  loops();
  lambdas();
  coroutines();
  outParameters();
}
