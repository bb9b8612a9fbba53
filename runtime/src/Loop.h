// The classes behind RunLoop and Timer. A block that is performed is a timer that fires once.
//
// A loop's mutex guards the loop and all its timers. No reference that could be the last one is
// released while it is held, because a destructor may use the loop.
#pragma once

#include "Agenda.h"
#include "Clock.h"
#include "Mutex.h"
#include "Stop.h"

#include <arc/runtime/runloop.h>
#include <arc/runtime/strong.h>
#include <arc/runtime/weak.h>

#include <atomic>
#include <cstdint>

namespace arc::detail {

class LoopTimer;

class Loop final : public RunLoop {
public:
  Loop() = default;
  explicit Loop(Immortal immortal) : RunLoop(immortal) {}
  ~Loop() override;

  static Loop& ofThisThread();
  static Loop& ofMainThread();

  bool perform(BlockPointer<void> block) override { return performAfter(0, block); }
  bool performAfter(double seconds, BlockPointer<void> block) override;
  void run() override { runUntil(now() + forever, WhenIdle::Sleep); }
  void runFor(double seconds) override { runUntil(now() + durationOf(seconds), WhenIdle::Sleep); }
  void runUntilIdle() override { runUntil(now() + forever, WhenIdle::Return); }
  void stop() override;

  void setInput(int descriptor, void (*handler)());

  /// Drops the timers whose weak targets have died, each time that the agenda has doubled.
  void sweepIfGrown();

  static void lockForFork();
  static void unlockInParent();
  static void resetInChild();

private:
  friend class LoopTimer;
  enum class WhenIdle : std::uint8_t { Sleep, Return };

  /// What the loop has found to do next.
  struct Next {
    Nanoseconds time = 0; ///< When it looked.
    bool stops = false;
    Strong<LoopTimer> timer; ///< The earliest. If it is due, it has left the agenda.
    Nanoseconds due = 0;
    bool isDue = false;
  };

  void runUntil(Nanoseconds deadline, WhenIdle whenIdle);
  bool takeTurn(Nanoseconds deadline, WhenIdle whenIdle);
  Next findNext(Nanoseconds deadline);
  bool serveInput();
  void sleepUntil(Nanoseconds time);
  void close();
  std::size_t timerCount();
  Strong<LoopTimer> timerAt(std::size_t place);

  // These need the mutex. The agenda has a reference to each timer on it.
  void list(LoopTimer& timer, Nanoseconds due);
  Strong<LoopTimer> unlist(LoopTimer& timer);
  void wake();

  Mutex mutex_;
  Agenda agenda_;
  std::size_t sweptSize_ = 0; ///< Only the loop's thread uses it.
  bool closed_ = false;
  bool stopRequested_ = false;

  /// Something has happened since the loop last looked at the agenda, so it must not sleep.
  bool hasNews_ = false;
  bool isAsleep_ = false;
  int alarm_ = -1; ///< An eventfd, made when the loop first sleeps.

  std::atomic<int> input_ = -1;
  void (*inputHandler_)() = nullptr;
};

class LoopTimer final : public Timer, public Agenda::Entry {
public:
  /// The target is null if the action needs none.
  struct Work {
    Strong<TimerAction> action;
    Strong<const Object> target;
  };

  LoopTimer(Loop& loop, double seconds, Repetition repetition, Work work, TargetHold hold);

  /// False if the loop's thread has ended.
  bool start();
  void invalidate() override;
  bool isValid() const override;
  bool isWeak() const { return hold_ == TargetHold::Weak; }

  /// For a timer that is due, and has left the agenda.
  void fire();

  // For the leak report, which reads a copy of the process and so needs no lock.
  const Work& work() const { return work_; }
  bool repeats() const { return repetition_ == Repeating; }

private:
  Work workForTurn();
  void scheduleNextTurn();

  const Strong<Loop> loop_;
  const Nanoseconds interval_;
  const Repetition repetition_;
  const TargetHold hold_;
  const Weak<const Object> weakTarget_;
  Work work_; ///< Empty once the timer is invalid.
};

/// Calls a block, which may or may not take the timer.
template <class... Parameters> class BlockAction final : public TimerAction {
public:
  explicit BlockAction(Block<void(Parameters...)>* block) : block_(block) {
    if (!block)
      stop("a run loop was given a nil block");
  }

  void fire([[maybe_unused]] Timer* timer) override {
    (*block_)(static_cast<Plain<Parameters>>(timer)...);
  }

  const Object* block() const override { return block_; }

private:
  Strong<Block<void(Parameters...)>> block_;
};

} // namespace arc::detail
