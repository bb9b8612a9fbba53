// Finds class names through the Itanium C++ ABI.
#include "ClassName.h"

#include <cxxabi.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <typeinfo>

namespace arc::detail {

ClassName::ClassName(Vtable vtable) noexcept {
  // typeid would crash on a class compiled with -fno-rtti, whose entry here is null.
  const auto* type = static_cast<const std::type_info*>(vtable[-1]);
  if (!type) {
    std::snprintf(text_, sizeof text_, "<class without RTTI, vtable %p>",
                  static_cast<const void*>(vtable));
    return;
  }
  char* demangled = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  std::snprintf(text_, sizeof text_, "%s", demangled ? demangled : type->name());
  std::free(demangled);
}

ClassName ClassName::fromSignature(const char* signature) noexcept {
  // GCC ends a signature with "[with T = Name]", and Clang with "[T = Name]".
  constexpr const char* lead = "T = ";
  ClassName name;
  if (const char* start = signature ? std::strstr(signature, lead) : nullptr) {
    start += std::strlen(lead);
    const int length = static_cast<int>(std::strlen(start)) - 1;
    std::snprintf(name.text_, sizeof name.text_, "%.*s", length, start);
  }
  return name;
}

} // namespace arc::detail
