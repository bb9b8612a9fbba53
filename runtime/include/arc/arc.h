// Including this header, directly or not, opts a file in to automatic reference counting.
#pragma once

#if __cplusplus < 201703L
#error "ARC needs C++17 or later: compile with -std=c++17"
#elif defined(ARC_REWRITTEN)
// The rewriter has removed the dialect's words, so none is defined.
#include <arc/lowered.h>
#ifdef ARC_INSTRUMENTED
#include <arc/instrumented.h>
#endif
#elif defined(ARC_PARSING)
#include <arc/dialect/blocks.h>
#include <arc/dialect/keywords.h>
#include <arc/dialect/library.h>
#include <arc/dialect/literals.h>
#include <arc/runtime.h>
#else
// clang-format off
#error "this file uses ARC, and would leak if compiled as it is: build it with arc-c++, or run arc-rewrite on it first (code that counts by hand includes <arc/runtime.h> instead)"
// clang-format on
#endif
