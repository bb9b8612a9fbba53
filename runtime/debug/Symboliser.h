// Finds the user's own source line for an address in the code.
#pragma once

#include <cstdint>

namespace arc::detail {

/// Such as "main.cpp:12". Null if the code is the runtime's or the standard library's, or has no
/// debug information. The caller holds the registry's lock.
const char* userLineAt(std::uintptr_t address) noexcept;

} // namespace arc::detail
