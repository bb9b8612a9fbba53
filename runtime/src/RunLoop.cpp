// Finding, running and ending a thread's loop.
#include "Loop.h"
#include "Startup.h"
#include "ThreadExit.h"

#include <arc/runtime/scoped_pool.h>

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <iterator>
#include <utility>

namespace arc {
namespace detail {
namespace {

/// The thread has a reference to it.
ARC_DETAIL_THREAD_LOCAL Loop* threadLoop;
/// Null until it is first asked for.
std::atomic<Loop*> mainLoop;

/// The loops that the child of a fork can run, while they are locked for it.
ARC_DETAIL_THREAD_LOCAL Loop* forkingLoops[2];

/// Nothing wakes a loop when a weak target dies, so one that waits to be idle looks this often.
constexpr Nanoseconds weakTargetPoll = oneSecond / 20;

int makeAlarm() {
  const int alarm = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  if (alarm < 0)
    stop("a run loop cannot sleep, for want of a file descriptor: %s", std::strerror(errno));
  return alarm;
}

[[gnu::constructor(laterStartup)]] void guardForks() {
  if (loopsInUse == &mainLoop)
    pthread_atfork(Loop::lockForFork, Loop::unlockInParent, Loop::resetInChild);
}

} // namespace

const void* loopsInUse = &mainLoop;

Loop::~Loop() {
  if (alarm_ >= 0)
    ::close(alarm_);
}

Loop& Loop::ofMainThread() {
  static Loop* const loop = mainLoop = new Loop(Immortal());
  return *loop;
}

Loop& Loop::ofThisThread() {
  if (threadLoop)
    return *threadLoop;
  if (gettid() == getpid())
    return *(threadLoop = &ofMainThread());
  threadLoop = new Loop;
  atThreadExit(ThreadResource::RunLoop, [] {
    threadLoop->close();
    release(std::exchange(threadLoop, nullptr));
  });
  return *threadLoop;
}

bool Loop::performAfter(double seconds, BlockPointer<void> block) {
  LoopTimer::Work work{adopt(new BlockAction<>(block)), nil};
  return adopt(new LoopTimer(*this, seconds, Timer::Once, std::move(work), TargetHold::Strong))
      ->start();
}

void Loop::stop() {
  const Lock lock(mutex_);
  stopRequested_ = true;
  wake();
}

void Loop::setInput(int descriptor, void (*handler)()) {
  const Lock lock(mutex_);
  inputHandler_ = handler;
  input_ = descriptor;
  wake();
}

void Loop::sweepIfGrown() {
  const std::size_t size = timerCount();
  sweptSize_ = std::min(sweptSize_, size);
  if (size <= 2 * sweptSize_)
    return;
  // A removal puts another timer in the same place.
  for (std::size_t place = size; place-- > 0;)
    for (auto timer = timerAt(place); timer && !timer->isValid(); timer = timerAt(place))
      timer->invalidate();
  sweptSize_ = timerCount();
}

std::size_t Loop::timerCount() {
  const Lock lock(mutex_);
  return agenda_.size();
}

Strong<LoopTimer> Loop::timerAt(std::size_t place) {
  const Lock lock(mutex_);
  return static_cast<LoopTimer*>(agenda_.at(place));
}

void Loop::lockForFork() {
  forkingLoops[0] = mainLoop;
  forkingLoops[1] = threadLoop == forkingLoops[0] ? nullptr : threadLoop;
  for (Loop* loop : forkingLoops)
    if (loop)
      loop->mutex_.lock();
}

void Loop::unlockInParent() {
  for (Loop* loop : forkingLoops)
    if (loop)
      loop->mutex_.unlock();
}

/// With one alarm between them, either process could take the other's wake-up.
void Loop::resetInChild() {
  for (Loop* loop : forkingLoops) {
    if (!loop)
      continue;
    if (loop->alarm_ >= 0)
      ::close(std::exchange(loop->alarm_, -1));
    loop->isAsleep_ = false;
    loop->mutex_.unlock();
  }
}

void Loop::runUntil(Nanoseconds deadline, WhenIdle whenIdle) {
  if (this != &ofThisThread())
    detail::stop("a run loop was run by another thread than its own");
  while (takeTurn(deadline, whenIdle)) {
  }
}

/// Does one piece of work, or waits for one. False when the run is over.
bool Loop::takeTurn(Nanoseconds deadline, WhenIdle whenIdle) {
  const ScopedPool pool;
  const bool hadInput = serveInput();
  const Next next = findNext(deadline);
  if (next.stops)
    return false;
  if (next.isDue)
    next.timer->fire();
  else if (next.timer && !next.timer->isValid())
    next.timer->invalidate(); // Its weak target has died, so there is no need to wait for it.
  else if (!next.timer && whenIdle == WhenIdle::Return)
    return hadInput;
  else if (next.time >= deadline)
    return false;
  else if (whenIdle == WhenIdle::Return && next.timer->isWeak())
    sleepUntil(std::min(next.due, next.time + weakTargetPoll));
  else
    sleepUntil(next.timer ? std::min(next.due, deadline) : deadline);
  return true;
}

Loop::Next Loop::findNext(Nanoseconds deadline) {
  const Lock lock(mutex_);
  hasNews_ = false;
  Next next;
  next.time = now();
  next.stops = std::exchange(stopRequested_, false);
  if (auto* timer = static_cast<LoopTimer*>(agenda_.earliest()); timer && !next.stops) {
    next.due = timer->due();
    next.isDue = next.due <= std::min(next.time, deadline);
    next.timer = next.isDue ? unlist(*timer) : Strong(timer);
  }
  return next;
}

bool Loop::serveInput() {
  pollfd input{input_.load(std::memory_order_acquire), POLLIN, 0};
  if (input.fd < 0 || poll(&input, 1, 0) <= 0)
    return false;
  const ScopedPool pool;
  inputHandler_();
  return true;
}

/// News, input or a signal ends the sleep early.
void Loop::sleepUntil(Nanoseconds time) {
  {
    const Lock lock(mutex_);
    if (hasNews_)
      return;
    if (alarm_ < 0)
      alarm_ = makeAlarm();
    isAsleep_ = true;
  }
  pollfd watched[] = {{alarm_, POLLIN, 0}, {input_, POLLIN, 0}};
  const Nanoseconds length = std::max<Nanoseconds>(time - now(), 0);
  const timespec timeout{length / oneSecond, length % oneSecond};
  ppoll(watched, std::size(watched), &timeout, nullptr);

  const Lock lock(mutex_);
  if (eventfd_t rings = 0; !std::exchange(isAsleep_, false))
    eventfd_read(alarm_, &rings);
}

/// Drops the work that is left. Destructors that this sets off cannot add more.
void Loop::close() {
  for (;;) {
    Strong<LoopTimer> timer;
    {
      const Lock lock(mutex_);
      closed_ = true;
      timer = static_cast<LoopTimer*>(agenda_.earliest());
    }
    if (!timer)
      return;
    timer->invalidate();
  }
}

void Loop::list(LoopTimer& timer, Nanoseconds due) {
  agenda_.add(*retain(&timer), due);
  if (agenda_.earliest() == &timer)
    wake();
}

Strong<LoopTimer> Loop::unlist(LoopTimer& timer) {
  if (agenda_.earliest() == &timer)
    wake();
  agenda_.remove(timer);
  return adopt(&timer);
}

void Loop::wake() {
  hasNews_ = true;
  if (std::exchange(isAsleep_, false))
    eventfd_write(alarm_, 1);
}

void setMainLoopInput(int descriptor, void (*handler)()) {
  Loop::ofMainThread().setInput(descriptor, handler);
}

} // namespace detail

RunLoop* RunLoop::current() { return &detail::Loop::ofThisThread(); }
RunLoop* RunLoop::main() { return &detail::Loop::ofMainThread(); }

} // namespace arc
