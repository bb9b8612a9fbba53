// Blocks. `R (^)(A)` is `Block<R(A)>*`, a pointer to an ordinary managed object that holds a
// lambda.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/hooks.h>
#include <arc/runtime/object.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <cstdarg>
#include <type_traits>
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
  /// The signature of invoke().
  using Invoked = Result(Parameters...);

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

  /// The body works on these very arguments.
  virtual Result invoke(Plain<Parameters>&&... arguments) const = 0;

  /// Exchanges a reference to this block for one to a block that can be kept.
  ARC_DETAIL_INLINE Block* leaveStack() {
    if (!isOnStack())
      return detail::notOnStack(this);
    arc::release(this);
    return copyToHeap();
  }

protected:
  using Object::Object;
};

/// What a block's body gets for its `...`.
struct Variadic {
  ~Variadic() { va_end(list); }
  std::va_list list;
};

template <class Result, class... Parameters>
class Block<Result(Parameters..., ...)> : public Block<Result(Parameters..., Variadic&)> {
  using Fixed = Block<Result(Parameters..., Variadic&)>;

public:
  template <class... Rest> Result operator()(Plain<Parameters>... arguments, Rest... rest) const {
    return gather(static_cast<Plain<Parameters>&&>(arguments)..., 0, rest...);
  }

  template <class... Rest> Result callHolding(Parameters... arguments, Rest... rest) const {
    const Strong<const Fixed> self = arc::adopt(arc::retain(this));
    return gather(static_cast<Parameters&&>(arguments)..., 0, static_cast<Plain<Rest>>(rest)...);
  }

  Block* copyToHeap() const override = 0;
  ARC_DETAIL_INLINE Block* leaveStack() { return static_cast<Block*>(Fixed::leaveStack()); }

protected:
  using Fixed::Fixed;

private:
  // NOLINTNEXTLINE(modernize-avoid-variadic-functions): only such a function has a va_list.
  Result gather(Plain<Parameters>&&... arguments, int last, ...) const {
    Variadic rest;
    va_start(rest.list, last);
    return this->invoke(static_cast<Plain<Parameters>&&>(arguments)..., rest);
  }
};

/// A parameter that is passed on. A class that would notice a move stays where it was made.
template <class T>
using Received =
    std::conditional_t<std::is_class_v<T> && !detail::isOwningType<T> &&
                           !std::is_trivially_move_constructible_v<std::remove_cv_t<T>>,
                       T&&, T>;
/// The way back, for `decltype`.
template <class T>
using Declared = std::conditional_t<std::is_rvalue_reference_v<T>, std::remove_reference_t<T>, T>;
/// The same for a `return`. A slot, in another instantiation, must go on holding its argument.
template <class T> using Moved = std::conditional_t<detail::isOwningType<T>, T&, T&&>;

/// For a literal whose head is the name of a function type, and so names no parameter.
struct Ignored {
  template <class T> Ignored(const T&) noexcept {}
};

namespace detail {

template <class Signature> inline constexpr bool mayBeOnStack<Block<Signature>> = true;

template <class Function> struct SignatureOf;
template <class Returned, class... Parameters, bool cannotThrow>
struct SignatureOf<Returned(Parameters...) noexcept(cannotThrow)> {
  using Result = Returned;
  template <class Other> using Returning = Slot<Other(Parameters...)>;
};
template <class Returned, class... Parameters, bool cannotThrow>
struct SignatureOf<Returned(Parameters..., ...) noexcept(cannotThrow)> {
  using Result = Returned;
  template <class Other> using Returning = Slot<Other(Parameters..., ...)>;
};

/// One specialisation only: Clang takes quadratic time to order two of them for many literals.
template <class Call, class Written> struct BlockFor;
template <class Body, class Result, class... Parameters, bool cannotThrow, class Written>
struct BlockFor<Result (Body::*)(Parameters...) const noexcept(cannotThrow), Written> {
  using Signature = std::conditional_t<std::is_void_v<Written>, Result(Parameters...), Written>;
  using Type = Block<typename SignatureOf<Signature>::template Returning<Result>>;
};

/// A literal's class. Written is a function type with its parameters, if the lambda's are others.
template <class Body, class Written = void>
using BlockOf = typename BlockFor<decltype(&Body::operator()), Written>::Type;

// Each literal instantiates these two. Member templates and implicit members would slow its build.

/// A block on the heap, or a global one.
template <class Body, class Base, class = typename Base::Invoked> class Closure;

template <class Body, class Base, class Result, class... Parameters>
class Closure<Body, Base, Result(Parameters...)> final : public Base {
public:
  ARC_DETAIL_INLINE explicit Closure(const Body& body) : body_(body) {}
  ARC_DETAIL_INLINE explicit Closure(Body&& body) : body_(static_cast<Body&&>(body)) {}
  ARC_DETAIL_INLINE constexpr Closure(const Body& body, Immortal tag) : Base(tag), body_(body) {}
  Closure& operator=(const Closure&) = delete;

  Base* copyToHeap() const override { return ARC_DETAIL_MADE(new Closure(body_)); }

  Result invoke(Plain<Parameters>&&... arguments) const override {
    return body_(static_cast<Plain<Parameters>&&>(arguments)...);
  }

private:
  Body body_;
};

template <class Body, class Base, class = typename Base::Invoked> class StackClosure;

template <class Body, class Base, class Result, class... Parameters>
class StackClosure<Body, Base, Result(Parameters...)> final : public Base {
public:
  ARC_DETAIL_INLINE explicit StackClosure(const Body& body) : Base(OnStack()), body_(body) {}
  StackClosure& operator=(const StackClosure&) = delete;

  ARC_DETAIL_INLINE Base* get() noexcept { return this; }

  Base* copyToHeap() const override { return ARC_DETAIL_MADE(new Closure<Body, Base>(body_)); }

  Result invoke(Plain<Parameters>&&... arguments) const override {
    return body_(static_cast<Plain<Parameters>&&>(arguments)...);
  }

private:
  const Body& body_;
};

/// Never destroyed, since a static's destructor may still call it.
template <class Body, class Base> union GlobalClosure {
  static_assert(std::is_empty_v<Body>, "a global block captures nothing");

  // In C++17, this is the only constant that a lambda's type gives.
  constexpr GlobalClosure() : closure(__builtin_bit_cast(Body, char()), Immortal()) {}
  ~GlobalClosure() {} // NOLINT(modernize-use-equals-default): that would be deleted.
  Closure<Body, Base> closure;
};
template <class Body, class Base> inline GlobalClosure<Body, Base> globalClosure;

} // namespace detail

template <class Function> using ResultOf = typename detail::SignatureOf<Function>::Result;

/// A literal that captures something. It and its lambda are temporaries of the same expression.
template <class Written = void, class Body>
ARC_DETAIL_INLINE auto stackBlock(const Body& body) noexcept {
  return detail::StackClosure<Body, detail::BlockOf<Body, Written>>(body);
}

/// The same, made where it would have been copied to. Gives an owned pointer.
template <class Written = void, class Body>
ARC_DETAIL_INLINE detail::BlockOf<Body, Written>* heapBlock(Body&& body) {
  using Made = detail::Closure<Body, detail::BlockOf<Body, Written>>;
  return ARC_DETAIL_MADE(new Made(static_cast<Body&&>(body)));
}

/// A literal that captures nothing.
template <class Written = void, class Body>
ARC_DETAIL_INLINE constexpr detail::BlockOf<Body, Written>* globalBlock(Body) noexcept {
  return &detail::globalClosure<Body, detail::BlockOf<Body, Written>>.closure;
}

/// Copies a block that is on the stack to the heap, and retains any other.
template <class Signature>
ARC_DETAIL_INLINE constexpr Block<Signature>* retainBlock(Block<Signature>* block) {
  if (__builtin_is_constant_evaluated()) // It is global.
    return block;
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
