// An event loop whose tasks share __block variables that outlive their scopes.
#include "portable.h"

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

using Task = void (^)(int now);

class Loop {
public:
  void at(int time, Task task) { events_.push_back({time, KEEP(task)}); }

  void every(int period, int start, bool (^step)(int now)) {
    at(start, ^(int now) {
      if (step(now))
        every(period, now + period, step);
    });
  }

  void run() {
    while (!events_.empty()) {
      const auto first = std::min_element(events_.begin(), events_.end(),
                                          ^(const Event& a, const Event& b) { return a.time < b.time; });
      Event event = *first;
      events_.erase(first);
      event.task(event.time);
      DROP(event.task);
    }
  }

private:
  struct Event {
    int time;
    Task task;
  };
  std::vector<Event> events_;
};

template <class T> static void produce(Loop& loop, T seed, int count, void (^consume)(const T&)) {
  __block T value = seed;
  __block int left = count;
  loop.every(count, 0, ^(int) {
    consume(value);
    value = value + seed;
    return --left > 0;
  });
}

static void schedule(Loop& loop) {
  // The trace is behind a pointer, so that Clang's move of the variable does not show.
  __block std::unique_ptr<Trace> owner(new Trace("owner"));
  __block std::vector<std::string> log;
  __block int total = 0;

  produce(loop, 7, 4, ^(const int& number) { log.push_back(std::to_string(total += number)); });
  produce(loop, std::string("ab"), 3, ^(const std::string& text) { log.push_back(text); });
  for (int time = 2; time < 20; time += 5) {
    __block int own = time;
    loop.at(time, ^(int now) { own *= now; });
    loop.at(time + 1, ^(int) {
      std::printf("%d: own %d, total %d, log", time, own, total);
      for (const std::string& entry : log)
        std::printf(" %s", entry.c_str());
      std::puts("");
    });
  }
  loop.at(9, ^(int) { owner->print("use"); });
  total = 1000;
}

int main() {
  Loop loop;
  schedule(loop);
  std::puts("scheduled");
  loop.run();
  std::puts("end");
}
