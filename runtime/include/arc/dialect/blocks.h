// The runtime's functions that take a block, as Clang sees them while it parses a source.
#pragma once
#pragma clang system_header

#include <cstddef>

namespace arc {

class Object;

namespace debug {

const char* storage(const Object* block) noexcept;
// These never run, but need bodies in case a parameter's type has no linkage.
template <class Result, class... Parameters>
const char* storage(Result (^)(Parameters...)) noexcept {
  return nullptr;
}
template <class Result, class... Parameters>
std::size_t retainCount(Result (^)(Parameters...)) noexcept {
  return 0;
}

} // namespace debug
} // namespace arc
