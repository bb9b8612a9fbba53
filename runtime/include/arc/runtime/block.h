// Blocks. `R (^)(A)` is `Block<R(A)>*`, a pointer to an ordinary managed object that holds a
// lambda.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/hooks.h>
#include <arc/runtime/object.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <utility>

namespace arc {
namespace detail {

ARC_DETAIL_INLINE Word wordOf(const Object* object) noexcept {
  return __atomic_load_n(ObjectAccess::word(object), __ATOMIC_RELAXED);
}

/// GCC cannot see that a literal never takes this path, and would warn that its address escapes.
template <class T> ARC_DETAIL_INLINE T* notOnStack(T* block) noexcept {
  asm("" : "+r"(block));
  return block;
}

} // namespace detail

/// Managed pointers in the signature are written as Slot types, like any template argument's. The
/// call itself takes plain pointers, which the caller holds.
template <class Signature> class Block;

template <class Result, class... Parameters> class Block<Result(Parameters...)> : public Object {
public:
  ARC_DETAIL_INLINE Result operator()(Plain<Parameters>... arguments) const {
    return invoke(static_cast<Plain<Parameters>&&>(arguments)...);
  }

  /// How a slot calls its block for library code, which holds nothing itself.
  ARC_DETAIL_INLINE Result callHolding(Parameters... arguments) const {
    const Strong<const Block> self = arc::adopt(arc::retain(this));
    return invoke(static_cast<Parameters&&>(arguments)...);
  }

  ARC_DETAIL_INLINE bool isOnStack() const noexcept {
    return (detail::wordOf(this) & detail::stackFlag) != 0;
  }

  /// Gives a new object that the caller owns.
  virtual Block* copyToHeap() const = 0;

  /// Exchanges a reference to this block for one to a block that can be kept.
  ARC_DETAIL_INLINE Block* leaveStack() {
    if (!isOnStack())
      return detail::notOnStack(this);
    arc::release(this);
    return copyToHeap();
  }

protected:
  using Object::Object;

  virtual Result invoke(Plain<Parameters>&&... arguments) const = 0;
};

namespace detail {

template <class Signature> inline constexpr bool mayBeOnStack<Block<Signature>> = true;

template <class Call> struct SignatureOf;
template <class Body, class Result, class... Parameters, bool cannotThrow>
struct SignatureOf<Result (Body::*)(Parameters...) const noexcept(cannotThrow)> {
  using Type = Slot<Result(Parameters...)>;
};
template <class Body>
using BlockOf = Block<typename SignatureOf<decltype(&Body::operator())>::Type>;

/// Stored is the lambda, or on the stack a reference to it.
template <class Stored, class Base = BlockOf<Bare<Stored>>> class Closure;

template <class Stored, class Result, class... Parameters>
class Closure<Stored, Block<Result(Parameters...)>> final : public Block<Result(Parameters...)> {
  using Base = Block<Result(Parameters...)>;

public:
  template <class Body, class... Placement>
  ARC_DETAIL_INLINE explicit Closure(Body&& body, Placement... placement)
      : Base(placement...), body_(static_cast<Body&&>(body)) {}

  ARC_DETAIL_INLINE Base* get() noexcept { return this; }

  Base* copyToHeap() const override { return ARC_DETAIL_MADE(new Closure<Bare<Stored>>(body_)); }

protected:
  Result invoke(Plain<Parameters>&&... arguments) const override {
    return body_(static_cast<Plain<Parameters>&&>(arguments)...);
  }

private:
  Stored body_;
};

/// Never destroyed, since a static's destructor may still call it.
template <class Body> union GlobalClosure {
  explicit GlobalClosure(Body body) : closure(body, Immortal()) {}
  ~GlobalClosure() {} // NOLINT(modernize-use-equals-default): that would be deleted.
  Closure<Body> closure;
};

} // namespace detail

/// A literal that captures something. It and its lambda are temporaries of the same expression.
template <class Body>
ARC_DETAIL_INLINE detail::Closure<const Body&> stackBlock(const Body& body) noexcept {
  return detail::Closure<const Body&>(body, OnStack());
}

/// The same, made where it would have been copied to. Gives an owned pointer.
template <class Body> ARC_DETAIL_INLINE detail::BlockOf<Body>* heapBlock(Body&& body) {
  return ARC_DETAIL_MADE(new detail::Closure<Body>(static_cast<Body&&>(body)));
}

/// A literal that captures nothing.
template <class Body> ARC_DETAIL_INLINE detail::BlockOf<Body>* globalBlock(Body body) noexcept {
  static detail::GlobalClosure<Body> instance(body);
  return instance.closure.get();
}

/// Copies a block that is on the stack to the heap, and retains any other.
template <class Signature>
ARC_DETAIL_INLINE Block<Signature>* retainBlock(Block<Signature>* block) {
  return block && block->isOnStack() ? block->copyToHeap() : arc::retain(detail::notOnStack(block));
}

template <class T> ARC_DETAIL_INLINE T* retainBlock(const Strong<T>& slot) {
  return retainBlock(slot.get());
}
template <class T> ARC_DETAIL_INLINE T* retainBlock(Strong<T>&& slot) noexcept {
  return arc::retain(static_cast<Strong<T>&&>(slot));
}

namespace debug {

/// "global", "stack" or "heap", or "nil".
inline const char* storage(const Object* block) noexcept {
  if (!block)
    return "nil";
  const detail::Word word = detail::wordOf(block);
  if (word < 0)
    return "global";
  return word & detail::stackFlag ? "stack" : "heap";
}

} // namespace debug
} // namespace arc
