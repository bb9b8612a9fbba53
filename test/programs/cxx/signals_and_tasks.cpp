// Variadic signals hold their receivers weakly, and a task queue holds arguments and results.
// prints: +r +a =a -a 1 -r +b -b +c +d =d -d =c -c 2
#include "probe.h"

#include <functional>
#include <future>
#include <memory>
#include <utility>
#include <vector>

template <class... Arguments> struct Signal {
  template <class T> void connect(T* receiver, void (T::*member)(Arguments...)) {
    __weak T* weak = receiver;
    slots.push_back([weak, member](Arguments... arguments) {
      if (T* alive = weak)
        (alive->*member)(arguments...);
    });
  }
  void operator()(Arguments... arguments) {
    for (auto& slot : slots)
      slot(arguments...);
  }
  std::vector<std::function<void(Arguments...)>> slots;
};

struct Receiver : Probe {
  using Probe::Probe;
  void onProbe(Probe* probe) { show(probe); }
  void onNumber(int number) { std::printf("%d ", number); }
};

struct Tasks {
  template <class F, class... Arguments> auto submit(F&& f, Arguments&&... arguments) {
    auto task = std::make_shared<std::packaged_task<std::invoke_result_t<F, Arguments...>()>>(
        std::bind_front(std::forward<F>(f), std::forward<Arguments>(arguments)...));
    waiting.emplace_back([task] { (*task)(); });
    return task->get_future();
  }
  void run() {
    for (auto& task : std::exchange(waiting, {}))
      task();
  }
  std::vector<std::function<void()>> waiting;
};

Probe* make(const char* name) { return new Probe(name); }

int main() {
  Signal<Probe*> probes;
  Signal<int> numbers;
  Receiver* receiver = new Receiver("r");
  probes.connect(receiver, &Receiver::onProbe);
  numbers.connect(receiver, &Receiver::onNumber);
  probes(make("a"));
  numbers(1);
  receiver = nullptr;
  probes(make("b"));

  Tasks tasks;
  auto same = tasks.submit([](Probe* probe) { return probe; }, make("c"));
  auto made = tasks.submit(make, "d");
  auto number = tasks.submit([] { return 2; });
  tasks.run();
  show(made.get());
  show(same.get());
  std::printf("%d ", number.get());
}
