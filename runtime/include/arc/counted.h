// Declares how another library counts its objects, so that pointers to them are managed. Like
// <arc/arc.h>, this opts a file in.
#pragma once

#include <arc/arc.h>
#include <arc/runtime/foreign.h>
#include <arc/runtime/foreign_weak.h>

#ifdef ARC_REWRITTEN
#include <arc/lowered/foreign.h>
#endif

#include <type_traits>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.

/// Manages pointers to a class and its subclasses. Braces follow, in which counting is by hand:
///
///     static void retain(Root*);
///     static void release(Root*);
///     static bool isAlive(Root*);                 // optional: false while it is destroyed
///     static void sink(Root*);                    // optional: owns a floating result
///     static constexpr bool returnsOwned = true;  // optional: as Python's functions do
///     struct WeakReference { void store(Root*); Root* loadRetained(); };  // optional
#define ARC_COUNTED(Root)                                                                          \
  ARC_DETAIL_MARK_COUNTED(Root, Root);                                                             \
  template <> struct ArcCounting<Root>

/// Manages pointers to a type that starts with a counted one, as a C library's subtypes do.
#define ARC_COUNTED_AS(Type, Parent) ARC_DETAIL_MARK_COUNTED(Type, ::arc::detail::RootOf<Parent>)

/// Says how functions pass the type, in string literals such as "owned consumes(2): make_pair".
#define ARC_CONVENTIONS(Root, ...) static_assert(::arc::conventions<Root>(__VA_ARGS__))

#define ARC_DETAIL_MARK_COUNTED(Type, Root)                                                        \
  struct ArcLookup;                                                                                \
  static_assert(::std::is_same_v<ArcLookup, ::ArcLookup>,                                          \
                "declare counted types in the global namespace");                                  \
  extern "C++" __attribute__((unused)) Root* arcCountedRoot(const Type*, ArcLookup*)

// NOLINTEND(bugprone-macro-parentheses)

namespace arc {

/// Only the rewriter reads the lines.
template <class Root, class... Lines> constexpr bool conventions(Lines...) noexcept { return true; }

} // namespace arc
