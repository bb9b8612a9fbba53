// Activating, suspending and targeting queues and sources.
#include "Schedulable.h"

#include "Checkers.h"

#include <utility>

namespace arc::gcd {
namespace {

Schedulable& schedulable(Suspendable* object) {
  return dynamic_cast<Schedulable&>(required(object, "queue or source"));
}

} // namespace

Schedulable::Schedulable(::dispatch_object_t native, Start start) noexcept
    : object_(native), isInactive_(start == Start::Inactive) {}

Schedulable::~Schedulable() {
  for (; suspensions_ > 0; --suspensions_)
    ::dispatch_resume(object_);
  ::dispatch_activate(object_);
  ::dispatch_release(object_);
}

void Schedulable::activate() {
  const detail::Lock lock(mutex_);
  isInactive_ = false;
  detail::announceRelease(resumption());
  ::dispatch_activate(object_);
}

void Schedulable::suspend() {
  const detail::Lock lock(mutex_);
  ++suspensions_;
  ::dispatch_suspend(object_);
}

void Schedulable::resume() {
  const detail::Lock lock(mutex_);
  detail::announceRelease(resumption());
  if (suspensions_ > 0) {
    --suspensions_;
    ::dispatch_resume(object_);
  } else if (std::exchange(isInactive_, false)) {
    ::dispatch_activate(object_);
  } else {
    detail::stop("dispatch_resume() was called on a queue or source that is not suspended");
  }
}

void Schedulable::setTarget(NativeQueue* target) {
  ::dispatch_set_target_queue(object_, nativeOrNull(target));
}

void NativeQueue::setTarget(NativeQueue* target) {
  target_ = target;
  Schedulable::setTarget(target);
}

/// Calls the step for the queue and each of its targets, saying whether the item is alone there.
template <class Step> void Ordering::forEachQueue(Step step) const {
  if (ARC_DETAIL_LIKELY(!__tsan_acquire))
    return;
  for (Strong<NativeQueue> queue = queue_; queue && queue->kind_ != NativeQueue::Kind::Global;
       queue = queue->target_.load())
    step(*queue, queue->kind_ == NativeQueue::Kind::Serial ||
                     (queue == queue_ && access_ == Access::Barrier));
}

Ordering::Ordering(NativeQueue* queue, Access access) noexcept : queue_(queue), access_(access) {
  forEachQueue([](NativeQueue& each, bool isAlone) {
    detail::announceAcquire(&each.barriersDone_);
    if (isAlone)
      detail::announceAcquire(&each.sharedItemsDone_);
  });
}

Ordering::~Ordering() {
  forEachQueue([](NativeQueue& each, bool isAlone) {
    detail::announceRelease(isAlone ? &each.barriersDone_ : &each.sharedItemsDone_);
  });
}

void api::dispatch_activate(dispatch_object_t object) { schedulable(object).activate(); }
void api::dispatch_suspend(dispatch_object_t object) { schedulable(object).suspend(); }
void api::dispatch_resume(dispatch_object_t object) { schedulable(object).resume(); }

void api::dispatch_set_target_queue(dispatch_object_t object, dispatch_queue_t target) {
  schedulable(object).setTarget(NativeQueue::ofOptional(target));
}

} // namespace arc::gcd
