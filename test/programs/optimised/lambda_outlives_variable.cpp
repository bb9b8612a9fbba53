// A lambda's own local holds its object after the variable that it was copied from has gone.
#include "probe.h"
#include <future>
#include <thread>
int main() {
  std::promise<void> copied, gone;
  std::thread worker;
  {
    Probe* probe = new Probe("a");
    worker = std::thread([&] {
      Probe* mine = probe;
      copied.set_value();
      gone.get_future().wait();
      show(mine);
    });
    copied.get_future().wait();
  }
  say("left");
  gone.set_value();
  worker.join();
}
// prints: +a left =a -a
