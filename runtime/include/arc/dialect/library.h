// While Clang parses a source, `T* __weak` does not match the standard library's specialisations
// for `T*`. These fill the gaps. No compiled code uses them.
#pragma once
#pragma clang system_header

#include <arc/dialect/keywords.h>

// The smallest header that must declare std::hash.
#include <typeindex>

namespace std {

template <class T> struct hash<T * __unsafe_unretained> {
  size_t operator()(T* pointer) const noexcept { return reinterpret_cast<size_t>(pointer); }
};

// A weak key is refused, but with a better message than a missing hash would give.
template <class T> struct hash<T * __weak> : hash<T * __unsafe_unretained> {};

} // namespace std
