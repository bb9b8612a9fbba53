// Groups and semaphores. ThreadSanitizer is told of their ordering at the wrapper's address.
#include "Checkers.h"
#include "WorkItem.h"

#include <arc/runtime/handoff.h>

#include <atomic>

namespace arc::gcd {
namespace {

class NativeGroup final : public Group {
public:
  ~NativeGroup() override { ::dispatch_release(native); }

  static NativeGroup& of(Group* group) {
    return static_cast<NativeGroup&>(required(group, "group"));
  }

  ::dispatch_group_t native = ::dispatch_group_create();
  /// libdispatch crashes without a word on a leave too many.
  std::atomic<std::int64_t> entries = 0;
};

class NativeSemaphore final : public Semaphore {
public:
  explicit NativeSemaphore(::dispatch_semaphore_t semaphore) : native(semaphore) {}
  /// libdispatch refuses to release a semaphore that is lower than it started.
  ~NativeSemaphore() override {
    for (; taken > 0; --taken)
      ::dispatch_semaphore_signal(native);
    ::dispatch_release(native);
  }

  static NativeSemaphore& of(Semaphore* semaphore) {
    return static_cast<NativeSemaphore&>(required(semaphore, "semaphore"));
  }

  ::dispatch_semaphore_t native;
  std::atomic<std::int64_t> taken = 0;
};

} // namespace

Group* api::dispatch_group_create() { return autoreleaseReturnValue(new NativeGroup); }

void api::dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue,
                               dispatch_block_t block) {
  ::dispatch_group_async_f(NativeGroup::of(group).native, NativeQueue::of(queue).native(),
                           WorkItem::submit(queue, block, Access::Shared, group), WorkItem::run);
}

void api::dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue,
                                dispatch_block_t block) {
  void* item = WorkItem::submit(queue, block, Access::Shared, group, WorkItem::Role::Notification);
  ::dispatch_group_notify_f(NativeGroup::of(group).native, NativeQueue::of(queue).native(), item,
                            WorkItem::run);
}

void api::dispatch_group_enter(dispatch_group_t group) {
  NativeGroup& wrapper = NativeGroup::of(group);
  ++wrapper.entries;
  ::dispatch_group_enter(wrapper.native);
}

void api::dispatch_group_leave(dispatch_group_t group) {
  NativeGroup& wrapper = NativeGroup::of(group);
  if (--wrapper.entries < 0)
    detail::stop("dispatch_group_leave() was called more often than dispatch_group_enter()");
  detail::announceRelease(group);
  ::dispatch_group_leave(wrapper.native);
}

std::intptr_t api::dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout) {
  const std::intptr_t timedOut = ::dispatch_group_wait(NativeGroup::of(group).native, timeout);
  if (!timedOut)
    detail::announceAcquire(group);
  return timedOut;
}

Semaphore* api::dispatch_semaphore_create(std::intptr_t value) {
  ::dispatch_semaphore_t native = ::dispatch_semaphore_create(value);
  return native ? autoreleaseReturnValue(new NativeSemaphore(native)) : nullptr;
}

std::intptr_t api::dispatch_semaphore_wait(dispatch_semaphore_t semaphore,
                                           dispatch_time_t timeout) {
  NativeSemaphore& wrapper = NativeSemaphore::of(semaphore);
  const std::intptr_t timedOut = ::dispatch_semaphore_wait(wrapper.native, timeout);
  if (!timedOut) {
    ++wrapper.taken;
    detail::announceAcquire(semaphore);
  }
  return timedOut;
}

std::intptr_t api::dispatch_semaphore_signal(dispatch_semaphore_t semaphore) {
  NativeSemaphore& wrapper = NativeSemaphore::of(semaphore);
  --wrapper.taken;
  detail::announceRelease(semaphore);
  return ::dispatch_semaphore_signal(wrapper.native);
}

} // namespace arc::gcd
