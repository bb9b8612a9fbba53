// Groups, semaphores and delays lead back to the main queue, which the main run loop serves.
#include <arc/dispatch.h>
#include <arc/runloop.h>
#include <cstdlib>
#include <thread>
#include "probe.h"
int main() {
  const std::thread::id mainThread = std::this_thread::get_id();
  dispatch_queue_t global = dispatch_get_global_queue(QOS_CLASS_UTILITY, 0);
  dispatch_async(dispatch_get_main_queue(), ^{ say("served"); });
  arc::RunLoop::main()->runUntilIdle();

  dispatch_semaphore_t gate = dispatch_semaphore_create(0);
  dispatch_group_t group = dispatch_group_create();
  __block Probe* result;
  dispatch_group_async(group, global, ^{
    dispatch_semaphore_wait(gate, DISPATCH_TIME_FOREVER);
    result = new Probe("result");
    dispatch_sync(dispatch_get_main_queue(), ^{ std::printf("%d ", std::this_thread::get_id() == mainThread); });
  });
  say(dispatch_group_wait(group, DISPATCH_TIME_NOW) ? "busy" : "done");
  dispatch_group_notify(group, dispatch_get_main_queue(), ^{
    show(result);
    result = nullptr;
    dispatch_after(dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_MSEC), dispatch_get_main_queue(), ^{
      say("later");
      std::exit(0);
    });
  });
  dispatch_semaphore_signal(gate);
  dispatch_main();
}
// prints: served busy +result 1 =result -result later
// builds: clang-threads
