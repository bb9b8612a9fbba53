// A signal source handles a signal on a queue.
#include <arc/dispatch.h>
#include <unistd.h>
#include <csignal>
#include "probe.h"
int main() {
  std::signal(SIGUSR1, SIG_IGN);
  dispatch_semaphore_t step = dispatch_semaphore_create(0);
  dispatch_source_t source = dispatch_source_create(DISPATCH_SOURCE_TYPE_SIGNAL, SIGUSR1, 0, nullptr);
  dispatch_source_set_registration_handler(source, ^{ kill(getpid(), SIGUSR1); });
  dispatch_source_set_event_handler(source, ^{ say("signalled"); dispatch_source_cancel(source); });
  dispatch_source_set_cancel_handler(source, ^{ dispatch_semaphore_signal(step); });
  dispatch_resume(source);
  std::printf("%d", dispatch_semaphore_wait(step, dispatch_time(DISPATCH_TIME_NOW, 20 * NSEC_PER_SEC)) != 0);
}
// prints: signalled 0
