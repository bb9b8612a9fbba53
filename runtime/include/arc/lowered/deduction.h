// Deduction guides for standard templates, where the output's arguments alone would mislead.
#pragma once

#include <arc/runtime/std_atomic.h>

#ifdef _LIBCPP_ABI_NAMESPACE
namespace std::_LIBCPP_ABI_NAMESPACE {
#else
namespace std {
#endif
/// In `std::atomic slot{node}` the constructor is lent a plain pointer.
// NOLINTNEXTLINE(bugprone-std-namespace-modification): a guide must be in its template's namespace.
template <class T, class = enable_if_t<arc::isManaged<T>>> atomic(T*) -> atomic<arc::Strong<T>>;
} // namespace std
