// The list of bases and fields that ends each class. It adds nothing to the layout or the vtable,
// so files that have it link with those that do not.
#pragma once

#include <arc/instrumented/reports.h>
#include <arc/instrumented/walk.h>
#include <arc/runtime/config.h>
#include <arc/runtime/managed.h>

#include <type_traits>
#include <typeinfo>

/// Always inlined, since an ordinary file's explicit instantiation would not define it.
#define ARC_FIELDS                                                                                 \
public:                                                                                            \
  [[maybe_unused]] ARC_DETAIL_INLINE void arcFields(                                               \
      [[maybe_unused]] const ::arc::detail::Place* arcPlace) const

#define ARC_FIELD(name)                                                                            \
  ::arc::detail::walking::walkField<decltype(this->name)>(#name, this->name, arcPlace)
/// For a field that the host compiler may not have seen.
#define ARC_FIELD_IF_PRESENT(name)                                                                 \
  ::arc::detail::walking::callIfValid(                                                             \
      this, [arcPlace](auto* arcSelf) -> decltype(void(arcSelf->name)) {                           \
        ::arc::detail::walking::walkField<decltype(arcSelf->name)>(#name, arcSelf->name,           \
                                                                   arcPlace);                      \
      })
#define ARC_BASE(...) ::arc::detail::walking::walkBase<__VA_ARGS__>(this, arcPlace)

/// In a class that a smart pointer may own without knowing it. To name the variable is enough to
/// have it initialised, for a template too.
// NOLINTBEGIN(bugprone-macro-parentheses): its argument is a type.
#define ARC_REGISTER_FIELDS(Class)                                                                 \
  using ArcRegistration [[maybe_unused]] =                                                         \
      ::arc::detail::walking::Mention<&::arc::detail::walking::classIsRegistered<Class>>
// NOLINTEND(bugprone-macro-parentheses)

namespace arc::detail::walking {

template <class T, class Function>
void callIfValid([[maybe_unused]] const T* self, [[maybe_unused]] Function function) {
  if constexpr (std::is_invocable_v<Function, const T*>)
    function(self);
}

/// The caller converts the pointer, since the base may be private.
template <class Base> void walkBase(const NonDeduced<Base>* base, const Place* place) {
  walking::walk(*base, place);
}

template <class T> bool registerClass() noexcept {
  registerWalk(&typeKey<T>, walkErased<T>);
#ifdef __cpp_rtti
  registerWalk(&typeid(T), walkErased<T>);
#endif
  return true;
}
template <class T> inline bool classIsRegistered = registerClass<T>();

template <bool*> struct Mention;

} // namespace arc::detail::walking
