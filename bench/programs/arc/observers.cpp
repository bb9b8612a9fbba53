// Topics that notify weakly held listeners, which come and go.
#include "../harness.h"

#include <arc/arc.h>

#include <algorithm>
#include <vector>

struct Event : arc::Object {
  explicit Event(int value) : value(value) {}
  int value;
};

struct Listener : arc::Object {
  virtual void notice(Event* event) = 0;
  long total = 0;
};

struct Adder : Listener {
  void notice(Event* event) override { total += event->value; }
};

struct Recorder : Listener {
  void notice(Event* event) override {
    total += last ? last->value : 0;
    last = event;
  }
  Event* last;
};

struct Topic : arc::Object {
  void publish(Event* event) {
    for (Listener* listener : listeners)
      if (listener)
        listener->notice(event);
  }
  void subscribe(Listener* listener) {
    listeners.erase(std::remove_if(listeners.begin(), listeners.end(),
                                   [](Listener* each) { return each == nullptr; }),
                    listeners.end());
    listeners.push_back(listener);
  }
  std::vector<__weak Listener*> listeners;
};

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<Topic*> topics;
  for (int i = 0; i < size / 8; ++i)
    topics.push_back(new Topic);
  std::vector<Listener*> listeners(size);
  bench::Checksum sum = 0;
  for (int step = 0; step < size * 2; ++step) {
    Listener* listener = step % 2 ? static_cast<Listener*>(new Adder) : new Recorder;
    topics[random.below(size / 8)]->subscribe(listener);
    const int place = random.below(size);
    sum += listeners[place] ? listeners[place]->total : 0;
    listeners[place] = listener;
    for (int i = 0; i < 2; ++i) {
      Topic* topic = topics[random.below(size / 8)];
      topic->publish(new Event(step));
    }
  }
  return sum;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
