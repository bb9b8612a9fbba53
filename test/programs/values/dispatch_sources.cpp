// A source holds its handlers until it is cancelled, even when they hold the source.
#include <arc/dispatch.h>
#include <unistd.h>
#include "probe.h"
int main() {
  dispatch_queue_t queue = dispatch_queue_create("events", DISPATCH_QUEUE_SERIAL);
  dispatch_semaphore_t done = dispatch_semaphore_create(0);
  auto await = [&] { dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER); dispatch_sync(queue, ^{}); };
  dispatch_block_t finish = ^{ say("cancelled"); dispatch_semaphore_signal(done); };
  {
    Probe* captured = new Probe("captured");
    __block int ticks = 0;
    dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, queue);
    dispatch_source_set_timer(timer, DISPATCH_TIME_NOW, NSEC_PER_MSEC, 0);
    dispatch_source_set_event_handler(timer, ^{ show(captured); if (++ticks == 2) dispatch_source_cancel(timer); });
    dispatch_source_set_cancel_handler(timer, finish);
    dispatch_resume(timer);
  }
  await();

  int ends[2];
  if (pipe(ends) != 0) return 1;
  dispatch_source_t reader = dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, ends[0], 0, queue);
  __weak dispatch_source_t weak = reader;
  dispatch_source_set_event_handler(reader, ^{
    char text[8] = {};
    if (read(dispatch_source_get_handle(weak), text, dispatch_source_get_data(weak)) > 0) say(text);
    dispatch_semaphore_signal(done);
  });
  dispatch_source_set_cancel_handler(reader, finish);
  dispatch_activate(reader);
  if (write(ends[1], "ping", 4) != 4) return 1;
  await();
  reader = nullptr;
  await();
}
// prints: +captured =captured =captured cancelled -captured ping cancelled
// builds: clang-threads
