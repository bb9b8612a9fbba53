// Passes a slot for an autoreleasing out-parameter, through a temporary that is written back.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <exception>

namespace arc {
namespace detail {

/// The temporaries that are not yet written back form a stack. A call's own are on top when it
/// returns, since those of the calls among its arguments, and in its body, are done by then.
class PendingWriteBack {
public:
  PendingWriteBack(const PendingWriteBack&) = delete;

  static void finishNewest(unsigned count) {
    for (; count > 0; --count)
      newest->finish(/*stores=*/true);
  }

protected:
  PendingWriteBack() noexcept { newest = this; }
  ~PendingWriteBack() = default;

  /// True at its end if the call threw, or could not be followed by writeBack().
  bool isPending() const noexcept { return newest == this; }

  void finish(bool stores) {
    newest = older_;
    if (stores)
      store();
  }

private:
  virtual void store() = 0;

  static inline ARC_DETAIL_THREAD_LOCAL PendingWriteBack* newest = nullptr;
  PendingWriteBack* older_ = newest;
};

template <class Target, bool = isManagedValue<Bare<Target>>>
class OutParameter final : PendingWriteBack {
  using T = Pointee<Target>;

public:
  explicit OutParameter(Target* slot) : slot_(slot) {
    if constexpr (isOwningType<Target>) {
      before_ = slot ? Strong<T>(*slot) : nullptr;
      value_ = before_;
    } else {
      value_ = slot ? *slot : nullptr;
    }
  }
  ~OutParameter() {
    if (isPending())
      finish(std::uncaught_exceptions() == exceptions_);
  }

  T** get() noexcept { return slot_ ? &value_ : nullptr; }

  // For a parameter whose type only the compiler knows.
  operator T**() && noexcept { return get(); }
  template <class Same = Target, class = std::enable_if_t<isOwningType<Same>>>
  operator Same*() && noexcept {
    Target* slot = slot_;
    slot_ = nullptr;
    before_ = nullptr;
    return slot;
  }

private:
  void store() override {
    if (slot_)
      *slot_ = value_;
    before_ = nullptr;
  }

  Target* slot_;
  /// The callee may read the old value, and may also clear the slot that it came from.
  Strong<T> before_;
  T* value_;
  int exceptions_ = std::uncaught_exceptions();
};

/// In another instantiation of the same template, the callee writes to the variable itself.
template <class Target> class OutParameter<Target, false> final : PendingWriteBack {
public:
  explicit OutParameter(Target* variable) : variable_(variable) {}
  ~OutParameter() {
    if (isPending())
      finish(/*stores=*/false);
  }

  Target* get() noexcept { return variable_; }
  operator Target*() && noexcept { return variable_; }

private:
  void store() override {}

  Target* variable_;
};

} // namespace detail

template <class Target> detail::OutParameter<Target> outParameter(Target* slot) {
  return detail::OutParameter<Target>(slot);
}

/// Follows a `void` call that has `count` out-parameters.
inline void writeBack(unsigned count) { detail::PendingWriteBack::finishNewest(count); }

/// Surrounds any other.
template <class Result> Result writeBack(unsigned count, Result&& result) {
  arc::writeBack(count);
  return static_cast<Result&&>(result);
}

/// The same for a result that the rest of the full expression only refers to.
template <class Result> Result&& writeBackInPlace(unsigned count, Result&& result) {
  arc::writeBack(count);
  return static_cast<Result&&>(result);
}

} // namespace arc
