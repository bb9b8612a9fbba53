// The runtime's functions that take a block, as Clang sees them while it parses a source.
#pragma once
#pragma clang system_header

#include <cstddef>

namespace arc {

class Object;

namespace debug {

const char* storage(const Object* block) noexcept;
template <class Signature> const char* storage(Signature ^ block) noexcept;
template <class Signature> std::size_t retainCount(Signature ^ block) noexcept;

} // namespace debug
} // namespace arc
