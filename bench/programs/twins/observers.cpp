// Topics that notify weakly held listeners, which come and go.
#include "../harness.h"

#include <algorithm>
#include <memory>
#include <vector>

struct Event {
  explicit Event(int value) : value(value) {}
  int value;
};

struct Listener {
  virtual ~Listener() = default;
  virtual void notice(const std::shared_ptr<Event>& event) = 0;
  long total = 0;
};

struct Adder : Listener {
  void notice(const std::shared_ptr<Event>& event) override { total += event->value; }
};

struct Recorder : Listener {
  void notice(const std::shared_ptr<Event>& event) override {
    total += last ? last->value : 0;
    last = event;
  }
  std::shared_ptr<Event> last;
};

struct Topic {
  void publish(const std::shared_ptr<Event>& event) const {
    for (const auto& each : listeners)
      if (const auto listener = each.lock())
        listener->notice(event);
  }
  void subscribe(const std::shared_ptr<Listener>& listener) {
    listeners.erase(std::remove_if(listeners.begin(), listeners.end(),
                                   [](const auto& each) { return each.expired(); }),
                    listeners.end());
    listeners.emplace_back(listener);
  }
  std::vector<std::weak_ptr<Listener>> listeners;
};

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<std::shared_ptr<Topic>> topics;
  for (int i = 0; i < size / 8; ++i)
    topics.push_back(std::make_shared<Topic>());
  std::vector<std::shared_ptr<Listener>> listeners(size);
  bench::Checksum sum = 0;
  for (int step = 0; step < size * 2; ++step) {
    auto listener = step % 2 ? std::shared_ptr<Listener>(std::make_shared<Adder>())
                             : std::make_shared<Recorder>();
    topics[random.below(size / 8)]->subscribe(listener);
    const int place = random.below(size);
    sum += listeners[place] ? listeners[place]->total : 0;
    listeners[place] = std::move(listener);
    for (int i = 0; i < 2; ++i) {
      const Topic& topic = *topics[random.below(size / 8)];
      topic.publish(std::make_shared<Event>(step));
    }
  }
  return sum;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
