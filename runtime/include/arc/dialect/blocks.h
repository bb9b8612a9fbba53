// The runtime's functions that take a block, as Clang sees them while it parses a source.
#pragma once
#pragma clang system_header

#include <cstddef>

namespace arc {

class Object;

namespace debug {

const char* storage(const Object* block) noexcept;
template <class Result, class... Parameters>
const char* storage(Result (^block)(Parameters...)) noexcept;
template <class Result, class... Parameters>
std::size_t retainCount(Result (^block)(Parameters...)) noexcept;

} // namespace debug
} // namespace arc
