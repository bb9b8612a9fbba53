// Making and finding queues.
#include "Schedulable.h"

#include <arc/runtime/handoff.h>
#include <arc/runtime/runloop.h>

#include <sys/eventfd.h>

#include <algorithm>
#include <array>

// How libdispatch lets a run loop serve the main queue. It exports these for CoreFoundation.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" int _dispatch_get_main_queue_handle_4CF();
extern "C" void _dispatch_main_queue_callback_4CF(void* message);
// NOLINTEND(readability-identifier-naming)

namespace arc::gcd {
namespace {

using Kind = NativeQueue::Kind;

::dispatch_queue_attr_t nativeAttributes(QueueAttributes attributes) {
  ::dispatch_queue_attr_t width = attributes.isConcurrent ? DISPATCH_QUEUE_CONCURRENT : nullptr;
  return attributes.startsInactive ? ::dispatch_queue_attr_make_initially_inactive(width) : width;
}

/// `create` is given the attributes in libdispatch's form.
template <class Create>
Queue* makeQueue(const QueueAttributes* optional, NativeQueue* target, Create create) {
  const QueueAttributes attributes = optional ? *optional : QueueAttributes{};
  return autoreleaseReturnValue(new NativeQueue(
      create(nativeAttributes(attributes)),
      attributes.isConcurrent ? Kind::Concurrent : Kind::Serial,
      attributes.startsInactive ? Schedulable::Start::Inactive : Schedulable::Start::Active,
      target));
}

NativeQueue* wrapGlobalQueue(api::qos_class_t quality) {
  return new NativeQueue(Immortal(), ::dispatch_get_global_queue(quality, 0), Kind::Global);
}

void serveMainQueue() {
  eventfd_t wakeUps = 0;
  eventfd_read(_dispatch_get_main_queue_handle_4CF(), &wakeUps);
  _dispatch_main_queue_callback_4CF(nullptr);
}

NativeQueue* wrapMainQueue() {
  detail::setMainLoopInput(_dispatch_get_main_queue_handle_4CF(), serveMainQueue);
  return new NativeQueue(Immortal(), ::dispatch_get_main_queue(), Kind::Serial);
}

} // namespace

Queue* api::dispatch_queue_create(const char* label, dispatch_queue_attr_t attributes) {
  return makeQueue(attributes, nullptr,
                   [&](auto native) { return ::dispatch_queue_create(label, native); });
}

Queue* api::dispatch_queue_create_with_target(const char* label, dispatch_queue_attr_t attributes,
                                              dispatch_queue_t target) {
  NativeQueue* wrapper = NativeQueue::ofOptional(target);
  return makeQueue(attributes, wrapper, [&](auto native) {
    return ::dispatch_queue_create_with_target(label, native, nativeOrNull(wrapper));
  });
}

Queue* api::dispatch_get_global_queue(std::intptr_t priority, std::uintptr_t flags) {
  static const std::array queues{
      wrapGlobalQueue(QOS_CLASS_DEFAULT), wrapGlobalQueue(QOS_CLASS_USER_INITIATED),
      wrapGlobalQueue(QOS_CLASS_UTILITY), wrapGlobalQueue(QOS_CLASS_BACKGROUND),
      wrapGlobalQueue(QOS_CLASS_USER_INTERACTIVE)};
  const auto* native = ::dispatch_get_global_queue(priority, flags);
  const auto* found = std::find_if(queues.begin(), queues.end(),
                                   [&](NativeQueue* queue) { return queue->native() == native; });
  return found == queues.end() ? nullptr : *found;
}

Queue* api::dispatch_get_main_queue() {
  static NativeQueue* const queue = wrapMainQueue();
  return queue;
}

// libdispatch's own would end the main thread, and with it the thread's timers and pools.
void api::dispatch_main() {
  for (;;)
    RunLoop::main()->run();
}

const char* api::dispatch_queue_get_label(dispatch_queue_t queue) {
  return ::dispatch_queue_get_label(nativeOrNull(NativeQueue::ofOptional(queue)));
}

void api::dispatch_queue_set_specific(dispatch_queue_t queue, const void* key, void* context,
                                      void (*destructor)(void*)) {
  ::dispatch_queue_set_specific(NativeQueue::of(queue).native(), key, context, destructor);
}

void* api::dispatch_queue_get_specific(dispatch_queue_t queue, const void* key) {
  return ::dispatch_queue_get_specific(NativeQueue::of(queue).native(), key);
}

void* api::dispatch_get_specific(const void* key) { return ::dispatch_get_specific(key); }

void api::dispatch_assert_queue(dispatch_queue_t queue) {
  ::dispatch_assert_queue(NativeQueue::of(queue).native());
}

void api::dispatch_assert_queue_not(dispatch_queue_t queue) {
  ::dispatch_assert_queue_not(NativeQueue::of(queue).native());
}

} // namespace arc::gcd
