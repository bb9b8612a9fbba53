// A producer hands messages to a consumer through a bounded queue. The size is the bound.
#include "../harness.h"

#include <arc/arc.h>

#include <condition_variable>
#include <mutex>
#include <vector>

struct Payload : arc::Object {
  explicit Payload(int value) : value(value) {}
  int value;
};

struct Message : arc::Object {
  Message(int id, Payload* payload) : id(id), payload(payload) {}
  int id;
  Payload* payload;
};

class Queue {
public:
  explicit Queue(std::size_t bound) : bound_(bound) {}

  void push(Message* message) {
    std::unique_lock<std::mutex> lock(mutex_);
    messages_.push_back(message);
    if (messages_.size() == bound_) {
      changed_.notify_one();
      changed_.wait(lock, [&] { return messages_.empty(); });
    }
  }

  std::vector<Message*> takeAll() {
    std::unique_lock<std::mutex> lock(mutex_);
    changed_.wait(lock, [&] { return messages_.size() == bound_; });
    std::vector<Message*> taken;
    taken.swap(messages_);
    changed_.notify_one();
    return taken;
  }

private:
  std::size_t bound_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Message*> messages_;
};

static bench::Checksum play(int size) {
  constexpr int total = 400000;
  Queue queue(size);
  std::thread producer([&] {
    for (int id = 0; id < total; ++id)
      queue.push(new Message(id, new Payload(id % 7)));
  });
  bench::Checksum sum = 0;
  Payload* largest = nullptr;
  for (int batch = 0; batch < total / size; ++batch) {
    for (Message* message : queue.takeAll()) {
      sum += message->id;
      if (!largest || message->payload->value >= largest->value)
        largest = message->payload;
    }
  }
  producer.join();
  return sum + largest->value;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
