// Ties a lambda's type to the names of its captures.
#pragma once

#include <arc/instrumented/reports.h>
#include <arc/instrumented/walk.h>
#include <arc/runtime/config.h>

#include <cstdint>
#include <type_traits>
#include <typeinfo>

namespace arc {
namespace detail {

template <class Lambda, bool canBeCopied> bool registerLambda(std::uint64_t id) noexcept {
  registerClosure(&typeKey<Lambda>, id);
#ifdef __cpp_rtti
  registerClosure(&typeid(Lambda), id);
#endif
  if constexpr (std::conjunction_v<std::bool_constant<canBeCopied>,
                                   std::is_copy_constructible<Lambda>>)
    registerWalk(&typeKey<Lambda>, walking::walkLambda<Lambda>);
  return true;
}
template <class Lambda, std::uint64_t id, bool canBeCopied>
inline const bool lambdaIsRegistered = registerLambda<Lambda, canBeCopied>(id);

} // namespace detail

namespace instrumented {

/// `Captures<id>::are(...) ? lambda : Captures<id>()` is the lambda, made in place as ever. The
/// other branch is never taken, but to compile it tells this class the lambda's type.
///
/// The rewriter says whether it can be copied, as a trait would also say so of some that cannot.
template <std::uint64_t id, bool canBeCopied = false> struct Captures {
  ARC_DETAIL_INLINE static constexpr bool are(const char* names, const char* file,
                                              unsigned line) noexcept {
    if (!__builtin_is_constant_evaluated())
      detail::describeClosure(id, file, line, names);
    return true;
  }

  template <class Lambda> operator Lambda() const noexcept {
    static_cast<void>(&detail::lambdaIsRegistered<Lambda, id, canBeCopied>);
    __builtin_trap();
  }
};

} // namespace instrumented
} // namespace arc
