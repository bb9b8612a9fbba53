// The dialect's words, as Clang sees them while it parses a source. No compiled code uses these.
//
// The rewriter folds each expansion back into one token, which ends where its first parenthesis
// closes. It reads `@word` as `$word`.
#pragma once
#pragma clang system_header

#undef __strong
#undef __weak
#undef __autoreleasing
#undef __unsafe_unretained
#undef __block

// Puts a qualifier back where Clang drops it. Only the rewriter has this attribute; clangd does
// not.
#if __has_attribute(__arc_ownership__)
#define $own(words) __arc_ownership__(words),
#else
#define $own(words)
#endif

// These two are real qualifiers, so they survive in template arguments.
#define __weak __attribute__(($own("weak") __objc_gc__(weak)))
#define __unsafe_unretained __attribute__(($own("unsafe_unretained") __objc_gc__(strong)))
// This is the default, so it must not change the type. It leaves ObjCInertUnsafeUnretained sugar.
#define __strong __attribute__(($own("strong") __objc_ownership__(none)))
#define __autoreleasing __attribute__(())
#define __block __attribute__((__blocks__(byref)))

#define __bridge __attribute__(())
#define __bridge_retained __attribute__(())
#define __bridge_transfer __attribute__(())

#define ARC_RETURNS_RETAINED __attribute__((__annotate__("arc.returns_retained")))
#define ARC_RETURNS_NOT_RETAINED __attribute__((__annotate__("arc.returns_not_retained")))
#define ARC_CONSUMED __attribute__((__annotate__("arc.consumed")))

#define ARC_AUTORELEASEPOOL __attribute__(())
#define $autoreleasepool __attribute__(())

#define ARC_CLASS(name) $class name
#define $class struct __attribute__((__annotate__("arc.class")))
// `@class A, B;` is read as `$each( A, B)`. Each scan declares one more name, up to 64 of them.
#define $each(...) $scan16($scan16($scan16($scan16($declare(__VA_ARGS__)))))
#define $declare(name, ...)                                                                        \
  $class name;                                                                                     \
  __VA_OPT__($declareRest $call(__VA_ARGS__))
#define $declareRest() $declare
#define $call ()
#define $scan16(...) $scan4($scan4($scan4($scan4(__VA_ARGS__))))
#define $scan4(...) $scan($scan($scan($scan(__VA_ARGS__))))
#define $scan(...) __VA_ARGS__

#define ARC_PROPERTY(...)                                                                          \
  __attribute__(($own(#__VA_ARGS__) __annotate__("arc.property", #__VA_ARGS__)))
#define $property(...)                                                                             \
  __attribute__(($own(#__VA_ARGS__) __annotate__("arc.property", #__VA_ARGS__)))
// An `@property` with no list.
#define $Property __attribute__((__annotate__("arc.property", "")))

#define ARC_STRING(text) (text ""_)
