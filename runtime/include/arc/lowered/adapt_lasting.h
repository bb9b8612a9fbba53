// Adapters for a library that keeps a reference to what it is given, which a temporary would not
// outlast.
#pragma once

#include <arc/lowered/adapt.h>

#include <type_traits>

namespace arc {

/// A function's adapter is made once, and never ends.
template <class Result, class... Parameters>
const auto& adaptLasting(Result (&function)(Parameters...)) {
  struct Entry {
    Adapted<Result (*)(Parameters...)> adapter;
    Entry* older;
  };
  static Entry* newest = nullptr;
  for (const Entry* each = __atomic_load_n(&newest, __ATOMIC_ACQUIRE); each; each = each->older)
    if (each->adapter.function == &function)
      return each->adapter;
  auto* made = new Entry{&function, nullptr};
  while (!__atomic_compare_exchange_n(&newest, &made->older, made, /*weak=*/true, __ATOMIC_RELEASE,
                                      __ATOMIC_RELAXED)) {
  }
  return std::as_const(made->adapter);
}

/// A pointer's adapter has no other member, and may alias. So the variable itself serves as one,
/// and the library sees each later store to it.
template <class Variable, class Pointer = detail::Bare<Variable>,
          class = std::enable_if_t<std::is_scalar_v<Pointer>>>
auto&& adaptLasting(Variable&& variable) noexcept {
  using Adapter = decltype(arc::adapt(variable));
  static_assert(sizeof(Adapter) == sizeof(Pointer));
  using Qualified = std::conditional_t<std::is_const_v<std::remove_reference_t<Variable>>,
                                       const Adapter, Adapter>;
  return reinterpret_cast<
      std::conditional_t<std::is_reference_v<Variable>, Qualified&, Qualified&&>>(variable);
}

} // namespace arc
