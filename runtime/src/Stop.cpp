// Stopping the program on misuse.
#include "Stop.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace arc::detail {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): one function, to break on.
void stop(const char* format, ...) noexcept {
  std::fflush(stdout);
  std::fputs("arc: ", stderr);
  std::va_list arguments;
  va_start(arguments, format);
  std::vfprintf(stderr, format, arguments);
  va_end(arguments);
  std::fputc('\n', stderr);
  std::fflush(stderr);
  std::abort();
}

} // namespace arc::detail
