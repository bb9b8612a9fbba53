// What the output of `--debug` calls, beyond <arc/lowered.h>: it tells the reports of ARC_DEBUG
// where objects are made, and what their fields and captures are called.
#pragma once

#include <arc/instrumented/closures.h>
#include <arc/instrumented/fields.h>
#include <arc/instrumented/objects.h>
#include <arc/runtime/config.h>

#define ARC_IN_MAIN                                                                                \
  const ::arc::detail::ThreadEndMarker arcEndOfMain {}
#define ARC_AFTER_THREAD_LOCAL(number)                                                             \
  [[maybe_unused]] static thread_local const ::arc::detail::ThreadEndMarker arcThreadEnd##number

namespace arc::detail {

/// Tells the runtime, before any code runs, that the program has such a file.
[[gnu::used]] ARC_DETAIL_EXPORT inline const bool builtForDebugging = true;

/// Ahead of the program's statics, which may make objects.
[[gnu::constructor(101)]] static void startDebuggingEarly() { startDebugging(); }

} // namespace arc::detail
