// A range of another range's iterators. A loop whose variable has moved into its body follows them
// there, so that an element which the iterator makes is made in the variable.
#pragma once

#include <cstddef>

namespace arc {
namespace detail {

/// The three ways in which a range-based `for` finds its ends.
struct ArrayEnds {
  template <class T, std::size_t size> static constexpr T* first(T (&range)[size]) { return range; }
  template <class T, std::size_t size> static constexpr T* last(T (&range)[size]) {
    return range + size;
  }
};
struct MemberEnds {
  template <class Range> static constexpr auto first(Range& range) { return range.begin(); }
  template <class Range> static constexpr auto last(Range& range) { return range.end(); }
};
struct FoundEnds {
  template <class Range> static constexpr auto first(Range& range) { return begin(range); }
  template <class Range> static constexpr auto last(Range& range) { return end(range); }
};

template <class T, std::size_t size> ArrayEnds chooseEnds(T (&range)[size], int);
template <class Range>
auto chooseEnds(Range& range, int)
    -> decltype(void(range.begin()), void(range.end()), MemberEnds());
template <class Range> FoundEnds chooseEnds(Range& range, long);

template <class Iterator> struct Position {
  constexpr Iterator& operator*() noexcept { return iterator; }
  constexpr void operator++() { ++iterator; }
  template <class End> constexpr bool operator!=(End&& end) {
    return static_cast<bool>(iterator != end);
  }

  Iterator iterator;
};

} // namespace detail

/// An aggregate, so that a temporary range lasts as long as it does.
template <class Range> struct Positions {
  Range&& range;

  using Ends = decltype(detail::chooseEnds(range, 0));
  constexpr auto begin() const {
    return detail::Position<decltype(Ends::first(range))>{Ends::first(range)};
  }
  constexpr auto end() const { return Ends::last(range); }
};
template <class Range> Positions(Range&&) -> Positions<Range>;

} // namespace arc
