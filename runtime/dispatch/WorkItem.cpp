// Submitting blocks to queues. An exception that leaves one ends the program, as in libdispatch.
#include "WorkItem.h"

#include "Checkers.h"

#include <arc/runtime/scoped_pool.h>

namespace arc::gcd {
namespace {

/// Work whose submitter waits for it, so that its block can stay on the stack.
template <class... Parameters> class AwaitedWork {
public:
  AwaitedWork(NativeQueue* queue, Block<void(Parameters...)>* block, Access access)
      : queue_(queue), block_(required(block, "block")), access_(access) {
    detail::announceRelease(&started_);
  }
  AwaitedWork(const AwaitedWork&) = delete;
  AwaitedWork& operator=(const AwaitedWork&) = delete;
  ~AwaitedWork() { detail::announceAcquire(&finished_); }

  static void run(void* context, Parameters... arguments) noexcept {
    auto& work = *static_cast<AwaitedWork*>(context);
    detail::announceAcquire(&work.started_);
    {
      const Ordering ordering(work.queue_, work.access_);
      const detail::ScopedPool pool;
      work.block_(arguments...);
    }
    detail::announceRelease(&work.finished_);
  }

private:
  NativeQueue* queue_;
  const Block<void(Parameters...)>& block_;
  Access access_;
  // ThreadSanitizer needs only the addresses of these.
  char started_ = 0;
  char finished_ = 0;
};

struct Once {
  api::dispatch_once_t* predicate;
  const WorkBlock& block;

  static void run(void* context) noexcept {
    const auto& once = *static_cast<const Once*>(context);
    once.block();
    detail::announceRelease(once.predicate);
  }
};

} // namespace

void* WorkItem::submit(Queue* queue, WorkBlock* block, Access access, Group* group, Role role) {
  auto* item = new WorkItem(NativeQueue::of(queue), required(block, "block"), access, group, role);
  detail::announceRelease(item);
  return item;
}

void WorkItem::run(void* context) noexcept {
  detail::announceAcquire(context);
  const Strong<WorkItem> item = adopt(static_cast<WorkItem*>(context));
  if (item->group_ && item->role_ == Role::Notification)
    detail::announceAcquire(item->group_);
  {
    const Ordering ordering(item->queue_, item->access_);
    const detail::ScopedPool pool;
    (*item->block_)();
    item->block_ = nil;
  }
  if (item->group_ && item->role_ == Role::Member)
    detail::announceRelease(item->group_);
}

void api::dispatch_async(dispatch_queue_t queue, dispatch_block_t block) {
  ::dispatch_async_f(NativeQueue::of(queue).native(), WorkItem::submit(queue, block),
                     WorkItem::run);
}

void api::dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block) {
  ::dispatch_barrier_async_f(NativeQueue::of(queue).native(),
                             WorkItem::submit(queue, block, Access::Barrier), WorkItem::run);
}

void api::dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block) {
  // libdispatch forgets such work, and so would never release it.
  if (when != DISPATCH_TIME_FOREVER)
    ::dispatch_after_f(when, NativeQueue::of(queue).native(), WorkItem::submit(queue, block),
                       WorkItem::run);
}

void api::dispatch_sync(dispatch_queue_t queue, dispatch_block_t block) {
  NativeQueue& wrapper = NativeQueue::of(queue);
  AwaitedWork<> work(&wrapper, block, Access::Shared);
  ::dispatch_sync_f(wrapper.native(), &work, AwaitedWork<>::run);
}

void api::dispatch_barrier_sync(dispatch_queue_t queue, dispatch_block_t block) {
  NativeQueue& wrapper = NativeQueue::of(queue);
  AwaitedWork<> work(&wrapper, block, Access::Barrier);
  ::dispatch_barrier_sync_f(wrapper.native(), &work, AwaitedWork<>::run);
}

void api::dispatch_apply(std::size_t iterations, dispatch_queue_t queue,
                         BlockPointer<void, std::size_t> block) {
  NativeQueue* wrapper = NativeQueue::ofOptional(queue);
  AwaitedWork<std::size_t> work(wrapper, block, Access::Shared);
  ::dispatch_apply_f(iterations, nativeOrNull(wrapper), &work, AwaitedWork<std::size_t>::run);
}

void api::dispatch_once(dispatch_once_t* predicate, dispatch_block_t block) {
  Once once{&required(predicate, "predicate"), required(block, "block")};
  ::dispatch_once_f(predicate, &once, Once::run);
  detail::announceAcquire(predicate);
}

api::dispatch_time_t api::dispatch_time(dispatch_time_t when, std::int64_t delta) {
  return ::dispatch_time(when, delta);
}

api::dispatch_time_t api::dispatch_walltime(const timespec* when, std::int64_t delta) {
  return ::dispatch_walltime(when, delta);
}

} // namespace arc::gcd
