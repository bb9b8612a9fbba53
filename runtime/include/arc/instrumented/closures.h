// Ties a lambda's type to the names of its captures.
#pragma once

#include <arc/instrumented/reports.h>
#include <arc/runtime/config.h>

#include <cstdint>
#include <typeinfo>

namespace arc {
namespace detail {

template <class Lambda> bool registerLambda(std::uint64_t id) noexcept {
  registerClosure(&typeKey<Lambda>, id);
#ifdef __cpp_rtti
  registerClosure(&typeid(Lambda), id);
#endif
  return true;
}
template <class Lambda, std::uint64_t id>
inline const bool lambdaIsRegistered = registerLambda<Lambda>(id);

} // namespace detail

namespace instrumented {

/// `Captures<id>::are(...) ? lambda : Captures<id>()` is the lambda, made in place as ever. The
/// other branch is never taken, but to compile it tells this class the lambda's type.
template <std::uint64_t id> struct Captures {
  ARC_DETAIL_INLINE static constexpr bool are(const char* names, const char* file,
                                              unsigned line) noexcept {
    if (!__builtin_is_constant_evaluated())
      detail::describeClosure(id, file, line, names);
    return true;
  }

  template <class Lambda> operator Lambda() const noexcept {
    static_cast<void>(&detail::lambdaIsRegistered<Lambda, id>);
    __builtin_trap();
  }
};

} // namespace instrumented
} // namespace arc
