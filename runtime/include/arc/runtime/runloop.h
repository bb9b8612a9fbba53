// Run loops, which do a thread's work one turn at a time, and the timers that they fire.
#pragma once

#include <arc/runtime/block_pointer.h>
#include <arc/runtime/config.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/object.h>

#include <cstdint>
#include <type_traits>

namespace arc {

/// A turn runs one block or fires one timer, in a pool of its own. Only the loop's thread may run
/// it. An exception leaves through the call that ran the loop, and the loop can be run again.
class ARC_DETAIL_EXPORT RunLoop : public Object {
public:
  static RunLoop* current();
  static RunLoop* main();

  /// Has the block run after those that came before it. Any thread may call these two. They give
  /// false if the loop's thread has ended.
  virtual bool perform(BlockPointer<void> block) = 0;
  virtual bool performAfter(double seconds, BlockPointer<void> block) = 0;

  template <class Function, class = detail::IfFunctionObject<Function>>
  bool perform(Function function) {
    return performAfter(0, static_cast<Function&&>(function));
  }
  template <class Function, class = detail::IfFunctionObject<Function>>
  bool performAfter(double seconds, Function function) {
    return detail::withBlock(
        function, [&](BlockPointer<void> block) { return performAfter(seconds, block); });
  }

  /// Until stop().
  virtual void run() = 0;
  /// Until stop(), or until the time has passed.
  virtual void runFor(double seconds) = 0;
  /// Until stop(), or until no block or timer is left.
  virtual void runUntilIdle() = 0;

  /// Ends the innermost run after its present turn, or else the next run. Any thread may call it.
  virtual void stop() = 0;

protected:
  using Object::Object;
};

class Timer;

namespace detail {

/// What a timer does when it fires.
class TimerAction : public Object {
public:
  virtual void fire(Timer* timer) = 0;
  /// The block that it holds, if any.
  virtual const Object* block() const { return nullptr; }
};

/// The timer keeps the target alive whenever this is called.
template <class T, class Member> class MemberAction final : public TimerAction {
public:
  MemberAction(T* target, Member member) noexcept : target_(target), member_(member) {}

  void fire([[maybe_unused]] Timer* timer) override {
    if constexpr (std::is_invocable_v<Member, T*, Timer*>)
      (target_->*member_)(timer);
    else
      (target_->*member_)();
  }

private:
  T* target_;
  Member member_;
};

enum class TargetHold : std::uint8_t { Strong, Weak };

} // namespace detail

/// It fires on the run loop of the thread that scheduled it, which holds it while it is valid.
class ARC_DETAIL_EXPORT Timer : public Object {
public:
  enum Repetition : std::uint8_t { Once, Repeating };

  /// The timer holds the block until it is invalidated.
  static Timer* schedule(double seconds, Repetition repetition, BlockPointer<void, Timer*> block);
  static Timer* schedule(double seconds, Repetition repetition, BlockPointer<void> block);

  template <class Function, class = detail::IfFunctionObject<Function>>
  static Timer* schedule(double seconds, Repetition repetition, Function function) {
    const auto start = [&](auto block) { return schedule(seconds, repetition, block); };
    if constexpr (std::is_invocable_v<const Function&>)
      return detail::withBlock(function, start);
    else
      return detail::withBlock<Timer*>(function, start);
  }

  /// The timer holds the target until it is invalidated. The action may take the Timer*.
  template <class T, class Class, class Action>
  static Timer* schedule(double seconds, Repetition repetition, T* target, Action Class::* action) {
    return scheduleMember(seconds, repetition, detail::TargetHold::Strong, target, action);
  }

  /// The timer does not hold the target, and becomes invalid when that dies.
  template <class T, class Class, class Action>
  static Timer* scheduleWeak(double seconds, Repetition repetition, T* target,
                             Action Class::* action) {
    return scheduleMember(seconds, repetition, detail::TargetHold::Weak, target, action);
  }

  /// Stops the timer for good, and releases its block or target. Any thread may call it.
  virtual void invalidate() = 0;
  virtual bool isValid() const = 0;

protected:
  Timer() = default;

private:
  template <class T, class Member>
  static Timer* scheduleMember(double seconds, Repetition repetition, detail::TargetHold hold,
                               T* target, Member member) {
    return scheduleAction(seconds, repetition, hold, target ? arc::objectOf(target) : nullptr,
                          new detail::MemberAction<T, Member>(target, member));
  }

  /// Consumes the action.
  static Timer* scheduleAction(double seconds, Repetition repetition, detail::TargetHold hold,
                               const Object* target, detail::TimerAction* action);
};

namespace detail {

/// Has the main run loop take a turn that calls `handler` whenever the descriptor is readable.
ARC_DETAIL_EXPORT void setMainLoopInput(int descriptor, void (*handler)());

} // namespace detail
} // namespace arc
