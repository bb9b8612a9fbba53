// A producer hands messages to a consumer through a bounded queue. The size is the bound.
#include "../harness.h"
#include "peer.h"

#include <condition_variable>
#include <mutex>
#include <vector>

struct Payload : Counted<Payload> {
  explicit Payload(int value) : value(value) {}
  int value;
};

struct Message : Counted<Message> {
  Message(int id, Ptr<Payload> payload) : id(id), payload(std::move(payload)) {}
  int id;
  Ptr<Payload> payload;
};

class Queue {
public:
  explicit Queue(std::size_t bound) : bound_(bound) {}

  void push(Ptr<Message> message) {
    std::unique_lock<std::mutex> lock(mutex_);
    messages_.push_back(std::move(message));
    if (messages_.size() == bound_) {
      changed_.notify_one();
      changed_.wait(lock, [&] { return messages_.empty(); });
    }
  }

  std::vector<Ptr<Message>> takeAll() {
    std::unique_lock<std::mutex> lock(mutex_);
    changed_.wait(lock, [&] { return messages_.size() == bound_; });
    std::vector<Ptr<Message>> taken;
    taken.swap(messages_);
    changed_.notify_one();
    return taken;
  }

private:
  std::size_t bound_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Ptr<Message>> messages_;
};

static bench::Checksum play(int size) {
  constexpr int total = 400000;
  Queue queue(size);
  std::thread producer([&] {
    for (int id = 0; id < total; ++id)
      queue.push(make<Message>(id, make<Payload>(id % 7)));
  });
  bench::Checksum sum = 0;
  Ptr<Payload> largest;
  for (int batch = 0; batch < total / size; ++batch) {
    for (const Ptr<Message>& message : queue.takeAll()) {
      sum += message->id;
      if (!largest || message->payload->value >= largest->value)
        largest = message->payload;
    }
  }
  producer.join();
  return sum + largest->value;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
