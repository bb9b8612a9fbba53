// What Clang lacks for blocks while it parses a source. No compiled code uses these.
#pragma once
#pragma clang system_header

#include <arc/dialect/keywords.h>

#include <cstddef>
// The runtime has this too, and it declares std::less and std::hash.
#include <string>

// This version's maps put std::less<> in place of std::less<Key>, unless they are told not to.
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION / 10000 == 22
#define ARC_DETAIL_MAPS_REPLACE_LESS
#include <__type_traits/make_transparent.h>
#endif

namespace arc {

class Object;

/// The rewriter shows Clang this in place of the null pointer in `condition ? block : nullptr`.
inline constexpr struct AnyNil {
  template <class T> constexpr operator T() const noexcept { return T(); }
} $nil;

namespace debug {

const char* storage(const Object* block) noexcept;
// These never run, but need bodies in case a parameter's type has no linkage.
template <class Result, class... Parameters>
const char* storage(Result (^)(Parameters...)) noexcept {
  return nullptr;
}
template <class Result, class... Parameters>
const char* storage(Result (^)(Parameters..., ...)) noexcept {
  return nullptr;
}
template <class Result, class... Parameters>
std::size_t retainCount(Result (^)(Parameters...)) noexcept {
  return 0;
}
template <class Result, class... Parameters>
std::size_t retainCount(Result (^)(Parameters..., ...)) noexcept {
  return 0;
}

} // namespace debug
} // namespace arc

using arc::$nil;

namespace std {

template <class Result, class... Parameters> struct hash<Result (^)(Parameters...)> {
  size_t operator()(Result (^)(Parameters...)) const noexcept { return 0; }
};

template <class Result, class... Parameters> struct less<Result (^)(Parameters...)> {
  bool operator()(Result (^)(Parameters...), Result (^)(Parameters...)) const noexcept {
    return false;
  }
};

template <class Result, class... Parameters>
struct hash<Result (^__unsafe_unretained)(Parameters...)> : hash<Result (^)(Parameters...)> {};
template <class Result, class... Parameters>
struct less<Result (^__unsafe_unretained)(Parameters...)> : less<Result (^)(Parameters...)> {};

#ifdef ARC_DETAIL_MAPS_REPLACE_LESS
template <class Result, class... Parameters>
struct __make_transparent<Result (^)(Parameters...), less<Result (^)(Parameters...)>> {
  using type = less<Result (^)(Parameters...)>;
};
#endif

} // namespace std
