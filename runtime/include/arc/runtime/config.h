// The compiler extensions that the runtime's headers rely on.
#pragma once

// Thin wrappers cost no call even at -O0, and debuggers step over them.
#define ARC_DETAIL_INLINE __attribute__((always_inline, artificial)) inline

// Unlike thread_local, this is never reached through a wrapper function or __tls_get_addr.
#define ARC_DETAIL_THREAD_LOCAL __attribute__((tls_model("initial-exec"))) __thread

// The library's symbols stay visible under -fvisibility=hidden, so a process shares one runtime.
#define ARC_DETAIL_EXPORT __attribute__((visibility("default")))

// A thread's variable that inline code uses all the time. A program that defines it reaches it in
// one instruction. Shared libraries use the program's or the runtime's.
#if defined(__PIC__) && !defined(__PIE__) && !defined(ARC_DETAIL_IN_CORE)
#define ARC_DETAIL_PER_THREAD(declaration, initial)                                                \
  ARC_DETAIL_EXPORT extern ARC_DETAIL_THREAD_LOCAL declaration
#else
#define ARC_DETAIL_PER_THREAD(declaration, initial)                                                \
  ARC_DETAIL_EXPORT inline __thread declaration = initial
#endif

#define ARC_DETAIL_LIKELY(condition) __builtin_expect(static_cast<bool>(condition), 1)
#define ARC_DETAIL_UNLIKELY(condition) __builtin_expect(static_cast<bool>(condition), 0)

#if __cpp_constexpr_dynamic_alloc >= 201907L
#define ARC_DETAIL_CONSTEXPR_DESTRUCTOR constexpr
#else
#define ARC_DETAIL_CONSTEXPR_DESTRUCTOR
#endif

namespace arc {
/// For functions with everyday names. `arc::load` finds them, but argument-dependent lookup does
/// not, and so they never compete with the user's own.
namespace qualified {}
using namespace qualified;
} // namespace arc

static_assert(sizeof(void*) == 8, "the ARC runtime needs a 64-bit target");
