// Elements that the library takes out of a range or a pair and converts: a slot to a class of the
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

/// Holds the element that it last gave.
template <class Iterator> class LendingIterator {
  using Traits = std::iterator_traits<Iterator>;

public:
  // NOLINTBEGIN(readability-identifier-naming): for std::iterator_traits.
  using iterator_category = std::conditional_t<
      std::is_base_of_v<std::forward_iterator_tag, typename Traits::iterator_category>,
      std::forward_iterator_tag, std::input_iterator_tag>;
  using difference_type = typename Traits::difference_type;
  using reference =
      decltype(detail::lendElement(*std::declval<Iterator&>(), std::declval<AnyObject&>()));
  using value_type = reference;
  using pointer = void;
  // NOLINTEND(readability-identifier-naming)

  LendingIterator() = default;
  explicit LendingIterator(Iterator place) : place_(static_cast<Iterator&&>(place)) {}

  reference operator*() const { return detail::lendElement(*place_, held_); }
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

} // namespace detail

template <class Iterator> detail::LendingIterator<Iterator> lendElements(Iterator place) {
  return detail::LendingIterator<Iterator>(static_cast<Iterator&&>(place));
}

/// The second parameter's temporary holds the object to the end of the full expression.
template <class Pair> auto lendSecond(Pair&& pair, detail::AnyObject&& held = {}) {
  return detail::lendElement(static_cast<Pair&&>(pair), held);
}

} // namespace arc
