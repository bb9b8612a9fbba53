// Scheduling, firing and ending timers.
#include "Loop.h"
#include "Watcher.h"

#include <arc/runtime/handoff.h>

#include <utility>

namespace arc {
namespace detail {
namespace {

Timer* startOnThisThread(double seconds, Timer::Repetition repetition, LoopTimer::Work work,
                         TargetHold hold) {
  Loop& loop = Loop::ofThisThread();
  if (hold == TargetHold::Weak)
    loop.sweepIfGrown();
  auto* timer = new LoopTimer(loop, seconds, repetition, std::move(work), hold);
  if (watcher)
    watcher->madeTimer(timer);
  timer->start();
  return autoreleaseReturnValue(timer);
}

} // namespace

LoopTimer::LoopTimer(Loop& loop, double seconds, Repetition repetition, Work work, TargetHold hold)
    : loop_(&loop), interval_(durationOf(seconds)), repetition_(repetition), hold_(hold),
      weakTarget_(hold == TargetHold::Weak ? std::exchange(work.target, nil) : nil),
      work_(std::move(work)) {}

bool LoopTimer::start() {
  Work refused;
  const Lock lock(loop_->mutex_);
  if (loop_->closed_)
    refused = std::move(work_);
  else
    loop_->list(*this, now() + interval_);
  return !loop_->closed_;
}

void LoopTimer::invalidate() {
  // Declared before the lock, so that they are released after it.
  Strong<LoopTimer> self;
  Work ended;
  const Lock lock(loop_->mutex_);
  ended = std::move(work_);
  if (isListed())
    self = loop_->unlist(*this);
}

bool LoopTimer::isValid() const {
  if (hold_ == TargetHold::Weak && !weakTarget_)
    return false;
  const Lock lock(loop_->mutex_);
  return work_.action != nil;
}

void LoopTimer::fire() {
  const Work work = workForTurn();
  if (!work.action)
    return;
  // The timer stays off the agenda during its action, which may run the loop itself, or throw.
  struct Afterwards {
    LoopTimer& timer;
    ~Afterwards() { timer.scheduleNextTurn(); }
  } const afterwards{*this};
  work.action->fire(this);
}

/// Gives references that last through the turn, whatever the action does to the timer.
LoopTimer::Work LoopTimer::workForTurn() {
  const Strong<const Object> weakTarget = weakTarget_;
  if (hold_ == TargetHold::Weak && !weakTarget)
    invalidate();
  const Lock lock(loop_->mutex_);
  Work work = repetition_ == Once ? std::move(work_) : work_;
  if (weakTarget)
    work.target = weakTarget;
  return work;
}

/// A timer that has fallen behind skips the times that it missed, and keeps its phase.
void LoopTimer::scheduleNextTurn() {
  if (repetition_ == Once)
    return;
  const Lock lock(loop_->mutex_);
  const Nanoseconds present = now();
  if (work_.action)
    loop_->list(*this,
                interval_ > 0 ? present + interval_ - (present - due()) % interval_ : present);
}

} // namespace detail

Timer* Timer::schedule(double seconds, Repetition repetition, BlockPointer<void, Timer*> block) {
  return detail::startOnThisThread(seconds, repetition,
                                   {adopt(new detail::BlockAction<Strong<Timer>>(block)), nil},
                                   detail::TargetHold::Strong);
}

Timer* Timer::schedule(double seconds, Repetition repetition, BlockPointer<void> block) {
  return detail::startOnThisThread(seconds, repetition,
                                   {adopt(new detail::BlockAction<>(block)), nil},
                                   detail::TargetHold::Strong);
}

Timer* Timer::scheduleAction(double seconds, Repetition repetition, detail::TargetHold hold,
                             const Object* target, detail::TimerAction* action) {
  // A weak target may have died already, which only makes the timer invalid.
  if (!target && hold == detail::TargetHold::Strong)
    detail::stop("a timer was given a nil target");
  return detail::startOnThisThread(seconds, repetition, {adopt(action), target}, hold);
}

} // namespace arc
