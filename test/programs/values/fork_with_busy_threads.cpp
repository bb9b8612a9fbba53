// The child of a fork can use an atomic property and its run loop, whatever other threads were doing.
#include "probe.h"
#include <arc/runloop.h>
#include <atomic>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
struct Box : arc::Object {
  @property arc::id item;
};
int main() {
  Box* box = new Box;
  box->item = new Box;
  arc::RunLoop* loop = arc::RunLoop::main();
  std::atomic<bool> done = false;
  std::thread other([&] {
    while (!done) {
      [[maybe_unused]] arc::id seen = box->item;
      loop->stop();
    }
  });
  int status = 0;
  for (int round = 0; round < 20 && status == 0; ++round) {
    usleep(1000);
    if (fork() == 0) {
      alarm(10);
      arc::id kept = box->item;
      box->item = nullptr;
      loop->stop();
      _exit(0);
    }
    wait(&status);
  }
  done = true;
  other.join();
  say(status ? "hung" : "ok");
}
// prints: ok
