// Serial, concurrent, global and target queues run blocks, each in a pool, and die by counting.
#include <arc/dispatch.h>
#include <numeric>
#include <vector>
#include "probe.h"
static Probe* shared() {
  static dispatch_once_t once;
  static Probe* instance;
  dispatch_once(&once, ^{ instance = new Probe("once"); });
  return instance;
}
int main() {
  __weak dispatch_queue_t weak;
  {
    dispatch_queue_t unused = dispatch_queue_create("unused", DISPATCH_QUEUE_SERIAL);
    weak = unused;
    say(dispatch_queue_get_label(weak));
  }
  say(weak ? "alive" : "gone");

  dispatch_queue_t serial = dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
  dispatch_suspend(serial);
  {
    Probe* captured = new Probe("captured");
    dispatch_async(serial, ^{ show(captured); __autoreleasing Probe* pooled = new Probe("pooled"); });
  }
  say("suspended");
  dispatch_resume(serial);
  dispatch_sync(serial, ^{ say(dispatch_queue_get_label(DISPATCH_CURRENT_QUEUE_LABEL)); });

  // Queues that share a serial target exclude each other.
  __block int total = 0;
  dispatch_queue_t left = dispatch_queue_create_with_target("left", DISPATCH_QUEUE_CONCURRENT, serial);
  dispatch_queue_t right = dispatch_queue_create("right", DISPATCH_QUEUE_SERIAL_INACTIVE);
  dispatch_set_target_queue(right, serial);
  dispatch_activate(right);
  for (int i = 0; i < 500; ++i)
    for (dispatch_queue_t queue : {left, right}) dispatch_async(queue, ^{ ++total; });
  dispatch_barrier_sync(left, ^{});
  dispatch_sync(right, ^{ std::printf("%d ", total); });

  __block std::vector<size_t> squares(100);
  dispatch_apply(squares.size(), dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^(size_t i) {
    squares[i] = shared()->name ? i * i : 0;
  });
  std::printf("%zu ", std::accumulate(squares.begin(), squares.end(), size_t{0}));
}
// prints: unused gone +captured suspended =captured +pooled -captured -pooled serial 1000 +once 328350 -once
// builds: clang-threads clang-libc++
