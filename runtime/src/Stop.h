// Stopping the program on misuse.
#pragma once

namespace arc::detail {

/// Prints "arc: " and the message on standard error, after the program's own output, and aborts.
/// Every stop comes through here, which makes it the place for a breakpoint.
[[noreturn, gnu::cold, gnu::format(printf, 1, 2)]] void stop(const char* format, ...) noexcept;

} // namespace arc::detail
