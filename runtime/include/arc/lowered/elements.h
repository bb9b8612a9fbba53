// Elements that the library takes out of a range or a tuple and converts: a slot to a class of the
// user's, or a function pointer to a std::function. Each is given as a direct argument would be.
#pragma once

#include <arc/lowered/adapt.h>
#include <arc/lowered/holding.h>

#include <string_view> // The lightest header that declares std::iterator_traits and its tags.
#include <type_traits>
#include <utility>

namespace arc {
namespace detail {

template <class Value> inline constexpr bool isPair = false;
template <class First, class Second> inline constexpr bool isPair<std::pair<First, Second>> = true;

template <class Target> auto lendElement(Target* pointer, AnyObject&) {
  if constexpr (std::is_function_v<Target>)
    return arc::orEmpty(pointer);
  else
    return pointer;
}
template <class Function> auto lendElement(Adapted<Function*> adapted, AnyObject&) {
  return arc::orEmpty(adapted.function);
}
template <class Value, class = std::enable_if_t<isOwningType<Value>>>
Plain<Value> lendElement(const Value& slot, AnyObject& held) {
  const Strong<Pointee<Value>> read = slot;
  held = detail::asObject(read.get());
  return read.get();
}
template <class Pair, class = std::enable_if_t<isPair<Bare<Pair>>>, class = void>
auto lendElement(Pair&& pair, AnyObject& held) {
  using First = typename Bare<Pair>::first_type;
  using Second = decltype(detail::lendElement(pair.second, held));
  return std::pair<std::conditional_t<std::is_reference_v<Pair>, const First&, First>, Second>(
      static_cast<Pair&&>(pair).first, detail::lendElement(pair.second, held));
}

template <class Value, class = void> inline constexpr bool isOptional = false;
template <class Value>
inline constexpr bool isOptional<Value, decltype(void(std::declval<Value&>().has_value()),
                                                 void(&*std::declval<const Value&>()))> = true;

using std::get;
template <class Value, class = void> inline constexpr std::size_t tupleSize = 0;
template <class Value>
inline constexpr std::size_t
    tupleSize<Value, decltype(void(std::tuple_size<Value>::value),
                              void(&get<0>(std::declval<const Value&>())))> =
        std::tuple_size<Value>::value;

template <class Value> void holdSlots(const Value& value, AnyObject& held);

template <class Tuple, std::size_t... index>
void holdSlots(const Tuple& tuple, AnyObject& held, std::index_sequence<index...>) {
  (detail::holdSlots(get<index>(tuple), held), ...);
}

/// Adds to what is held the objects in a value's strong slots, at any depth.
template <class Value> void holdSlots(const Value& value, AnyObject& held) {
  if constexpr (isStrong<Value>) {
    AnyObject object = detail::asObject(value.get());
    held = held ? detail::chain(std::move(held), std::move(object)) : std::move(object);
  } else if constexpr (isOptional<Value>) {
    if (value.has_value())
      detail::holdSlots(*value, held);
  } else if constexpr (tupleSize<Value> > 0) {
    detail::holdSlots(value, held, std::make_index_sequence<tupleSize<Value>>());
  }
}

template <class Value>
inline constexpr bool mayHaveSlots = isStrong<Value> || isOptional<Value> || tupleSize<Value> > 0;

/// Holds the element that it last gave.
template <class Iterator, Lending lending> class LendingIterator {
  static decltype(auto) lend(Iterator& place, AnyObject& held) {
    if constexpr (lending == Lending::Plain) {
      return detail::lendElement(*place, held);
    } else {
      decltype(auto) element = *place;
      detail::holdSlots(element, held);
      return static_cast<decltype(element)>(element);
    }
  }

  using Traits = std::iterator_traits<Iterator>;

public:
  // NOLINTBEGIN(readability-identifier-naming): for std::iterator_traits.
  using iterator_category = std::conditional_t<
      std::is_base_of_v<std::forward_iterator_tag, typename Traits::iterator_category>,
      std::forward_iterator_tag, std::input_iterator_tag>;
  using difference_type = typename Traits::difference_type;
  using reference = decltype(lend(std::declval<Iterator&>(), std::declval<AnyObject&>()));
  using value_type = Bare<reference>;
  using pointer = void;
  // NOLINTEND(readability-identifier-naming)

  LendingIterator() = default;
  explicit LendingIterator(Iterator place) : place_(static_cast<Iterator&&>(place)) {}

  reference operator*() const { return lend(place_, held_); }
  LendingIterator& operator++() {
    held_ = nullptr;
    ++place_;
    return *this;
  }
  LendingIterator operator++(int) { return LendingIterator(place_++); }
  bool operator==(const LendingIterator& other) const { return place_ == other.place_; }
  bool operator!=(const LendingIterator& other) const { return place_ != other.place_; }

private:
  mutable Iterator place_;
  mutable AnyObject held_;
};

/// Any other operand meets the built-in comma, and so stays just as it is.
struct EachHolder {
  template <class Iterator, class Element = decltype(*std::declval<Iterator&>()),
            class = typename std::iterator_traits<Iterator>::iterator_category,
            class = std::enable_if_t<std::is_reference_v<Element> && mayHaveSlots<Bare<Element>>>>
  auto operator,(Iterator place) const {
    return LendingIterator<Iterator, Lending::AsItTakes>(static_cast<Iterator&&>(place));
  }
};

struct ElementHolder {
  template <class Value, class = std::enable_if_t<mayHaveSlots<Bare<Value>>>>
  Value&& operator,(Value&& value) {
    detail::holdSlots(value, held);
    return static_cast<Value&&>(value);
  }

  AnyObject held;
};

} // namespace detail

template <class Iterator> auto lendElements(Iterator place) {
  return detail::LendingIterator<Iterator, Lending::Plain>(static_cast<Iterator&&>(place));
}

/// `(holdEach(), iterator)` gives the same elements, and holds each while the library converts it.
inline detail::EachHolder holdEach() noexcept { return {}; }

/// `(holdElements(), tuple)` holds what the slots have to the end of the full expression.
inline detail::ElementHolder holdElements() noexcept { return {}; }

/// The second parameter's temporary holds the object to the end of the full expression.
template <class Pair> auto lendSecond(Pair&& pair, detail::AnyObject&& held = {}) {
  return detail::lendElement(static_cast<Pair&&>(pair), held);
}

} // namespace arc
