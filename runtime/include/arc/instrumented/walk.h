// Finds the strong slots in a value of any type. It enters only what the value is known to own: a
// slot that is missed hides a leak, but one that belongs to something else would invent one.
#pragma once

#include <arc/instrumented/reports.h>
#include <arc/instrumented/shapes.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/property.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/std_atomic.h>
#include <arc/runtime/strong.h>

#include <cstddef>
#include <cstdint>
#include <new>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <utility>

namespace arc::detail::walking {

template <class T> void walk(const T& value, const Place* place);

template <class T> void walkErased(const void* value, const Place* place) {
  walking::walk(*static_cast<const T*>(value), place);
}

/// Declared is the member's type, since a reference owns nothing.
template <class Declared, class T>
void walkField(const char* name, [[maybe_unused]] const T& value, const Place* outer) {
  [[maybe_unused]] const Place place{outer, Place::Kind::Field, name, 0};
  if constexpr (!std::is_reference_v<Declared>)
    walking::walk(value, &place);
}

/// Another library's objects are not tracked.
template <class T>
void walkPointer([[maybe_unused]] const void* slot, [[maybe_unused]] const T* pointer,
                 [[maybe_unused]] const Place* place) {
  if constexpr (!isForeign<T>)
    if (pointer && detail::isUntagged(pointer))
      foundObject(slot, arc::objectOf(pointer), place);
}

template <class Range> void walkElements(const Range& range, const Place* outer) {
  Place place{outer, Place::Kind::Index, nullptr, 0};
  for (const auto& element : range) {
    walking::walk(element, &place);
    ++place.number;
  }
}

template <class Key> Place placeOfValue([[maybe_unused]] const Key& key, const Place& position) {
  if constexpr (std::is_integral_v<Key> || std::is_enum_v<Key>) {
    return {position.outer, Place::Kind::NumberKey, nullptr, static_cast<std::int64_t>(key)};
  } else if constexpr (isText<Key>) {
    return {position.outer, Place::Kind::TextKey, key.data(),
            static_cast<std::int64_t>(key.size())};
  } else {
    return position;
  }
}

template <class Map> void walkEntries(const Map& map, const Place* outer) {
  Place position{outer, Place::Kind::Position, nullptr, 0};
  for (const auto& entry : map) {
    walking::walkField<decltype(entry.first)>("first", entry.first, &position);
    const Place place = walking::placeOfValue(entry.first, position);
    if constexpr (!std::is_reference_v<decltype(entry.second)>)
      walking::walk(entry.second, &place);
    ++position.number;
  }
}

template <class Adaptor> void walkAdaptor(const Adaptor& adaptor, const Place* place) {
  struct Access : Adaptor {
    static const auto& containerOf(const Adaptor& whole) { return whole.*&Access::c; }
  };
  walking::walk(Access::containerOf(adaptor), place);
}

// Lets C++17 parse `get<0>(x)`, which argument-dependent lookup then finds.
template <std::size_t> void get() = delete;

template <std::size_t index, class Element, class Tuple>
void walkTupleElement(const Tuple& tuple, const Place* outer) {
  [[maybe_unused]] const Place place{outer, Place::Kind::Index, nullptr, index};
  if constexpr (!std::is_reference_v<Element>)
    walking::walk(get<index>(tuple), &place);
}

template <template <class...> class Tuple, class... Elements, std::size_t... indices>
void walkTuple([[maybe_unused]] const Tuple<Elements...>& tuple, std::index_sequence<indices...>,
               [[maybe_unused]] const Place* place) {
  (walking::walkTupleElement<indices, Elements>(tuple, place), ...);
}

template <class Variant, std::size_t... indices>
void walkVariant(const Variant& variant, std::index_sequence<indices...>, const Place* place) {
  ((variant.index() == indices ? walking::walk(get<indices>(variant), place) : void()), ...);
}

/// The class may be incomplete here, or be a base. Those that are so hidden register their walks.
template <class T> void walkPart(const void* slot, const T* part, long owners, const Place* place) {
  if constexpr (!isComplete<T>) {
    if (const Walk registered = registeredWalk(&typeKey<T>))
      foundPart(slot, part, registered, owners, place);
  } else {
#ifdef __cpp_rtti
    if constexpr (std::is_polymorphic_v<T>)
      if (const Walk registered = registeredWalk(&typeid(*part))) {
        foundPart(slot, dynamic_cast<const void*>(part), registered, owners, place);
        return;
      }
#endif
    if constexpr (mayOwn<T>())
      foundPart(slot, part, walkErased<T>, owners, place);
  }
}

template <class Pointer> void walkOwner(const Pointer& pointer, long owners, const Place* place) {
  using Element = typename Pointer::element_type;
  if constexpr (std::is_class_v<Element> && !std::is_volatile_v<Element>)
    if (pointer)
      walking::walkPart(&pointer, pointer.get(), owners, place);
}

template <class Holder>
void walkClosure(const Holder& holder, const void* key, const Place* place) {
  // The copy is made in a process that ends without destroying anything.
  const auto copy = [](const void* original) {
    alignas(Holder) static unsigned char bytes[sizeof(Holder)];
    ::new (static_cast<void*>(bytes)) Holder(*static_cast<const Holder*>(original));
  };
  foundClosure(&holder, copy, key, place);
}

template <class Lambda> void walkLambda(const void* lambda, const Place* place) {
  walking::walkClosure(*static_cast<const Lambda*>(lambda), &typeKey<Lambda>, place);
}

/// A lambda that is safe to copy registers its walk.
template <class T> void walkIfLambda(const T& value, const Place* place) {
  if (const Walk registered = registeredWalk(&typeKey<T>))
    registered(__builtin_addressof(value), place);
}

template <class Function> const void* targetOf([[maybe_unused]] const Function& function) {
#ifdef __cpp_rtti
  return &function.target_type();
#else
  return nullptr;
#endif
}

template <class T> void walkStandard([[maybe_unused]] const T& value, const Place* place) {
  constexpr std::string_view name = standardName<T>();
  if constexpr (name == "array") {
    walking::walkElements(value, place);
  } else if constexpr (name == "stack" || name == "queue" || name == "priority_queue") {
    walking::walkAdaptor(value, place);
  } else if constexpr (name == "pair") {
    walking::walkField<decltype(value.first)>("first", value.first, place);
    walking::walkField<decltype(value.second)>("second", value.second, place);
  } else if constexpr (name == "tuple") {
    walking::walkTuple(value, ArgumentIndices<T>(), place);
  } else if constexpr (name == "variant") {
    walking::walkVariant(value, ArgumentIndices<T>(), place);
  } else if constexpr (name == "optional") {
    if (value)
      walking::walk(*value, place);
  } else if constexpr (name == "unique_ptr") {
    if constexpr (standardName<typename T::deleter_type>() == "default_delete")
      walking::walkOwner(value, 1, place);
  } else if constexpr (name == "shared_ptr") {
    if (hasDefaultDeleter(&value))
      walking::walkOwner(value, value.use_count(), place);
  } else if constexpr (name == "function") {
    walking::walkClosure(value, walking::targetOf(value), place);
  } else if constexpr (name == "any") {
    walking::walkClosure(value, nullptr, place);
  }
}

/// Specialised for the runtime's own types.
template <class T> struct Slots {
  static void walk([[maybe_unused]] const T& value, [[maybe_unused]] const Place* place) {
    if constexpr (hasFieldList<T>)
      value.arcFields(place);
    if constexpr (isMap<T>)
      walking::walkEntries(value, place);
    else if constexpr (isContainer<T> || std::is_array_v<T>)
      walking::walkElements(value, place);
    else if constexpr (!standardName<T>().empty())
      walking::walkStandard(value, place);
    else if constexpr (!hasFieldList<T>)
      walking::walkIfLambda(value, place);
  }
};

template <class T> struct Slots<Strong<T>> {
  static void walk(const Strong<T>& slot, const Place* place) {
    walking::walkPointer(&slot, slot.get(), place);
  }
};
template <class T> struct Slots<Copied<T>> : Slots<Strong<T>> {};

struct AtomicSlot {
  template <class Slot> static void walk(const Slot& slot, const Place* place) {
    walking::walkPointer(&slot, slot.load().get(), place);
  }
};
template <class T, class Keep> struct Slots<Atomic<T, Keep>> : AtomicSlot {};
template <class T> struct Slots<std::atomic<Strong<T>>> : AtomicSlot {};

template <class T> void walk([[maybe_unused]] const T& value, [[maybe_unused]] const Place* place) {
  if constexpr (mayOwn<T>())
    Slots<T>::walk(value, place);
}

} // namespace arc::detail::walking
