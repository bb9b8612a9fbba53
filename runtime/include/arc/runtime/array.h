// Managed lists of objects. An Array never changes, unless it is a MutableArray.
#pragma once

#include <arc/runtime/block_pointer.h>
#include <arc/runtime/config.h>
#include <arc/runtime/hooks.h>
#include <arc/runtime/object.h>
#include <arc/runtime/scoped_pool.h>
#include <arc/runtime/values.h>

#include <cstddef>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace arc {

class MutableArray;

/// An index that is out of range throws std::out_of_range.
class Array : public Object, public ValueSemantics {
public:
  using Element = detail::Kept<id>;
  static constexpr std::size_t notFound = static_cast<std::size_t>(-1);

  Array() = default;
  Array(std::initializer_list<Element> objects) : elements_(objects) {}
  template <class Iterator, class = decltype(Element(*std::declval<Iterator>()))>
  Array(Iterator first, Iterator last) : elements_(first, last) {}
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;

  std::size_t count() const noexcept { return elements_.size(); }
  id at(std::size_t index) const { return elements_.at(index); }
  /// Nil if the array is empty.
  id first() const noexcept { return elements_.empty() ? nil : id{elements_.front()}; }
  id last() const noexcept { return elements_.empty() ? nil : id{elements_.back()}; }

  const Element* begin() const noexcept { return elements_.data(); }
  const Element* end() const noexcept { return begin() + count(); }

  /// By value.
  std::size_t indexOf(const Object* object) const {
    for (std::size_t index = 0; index < count(); ++index)
      if (arc::isEqual(elements_[index], object))
        return index;
    return notFound;
  }
  bool contains(const Object* object) const { return indexOf(object) != notFound; }

  /// Each step has its own pool, and holds its element. The block may change the array.
  void enumerate(BlockPointer<void, id> block) const {
    forEach([&](id object, std::size_t, bool*) { detail::callable(block)(object); });
  }
  /// The block also gets the index, and a flag to set if it wants no more.
  void enumerate(BlockPointer<void, id, std::size_t, bool*> block) const {
    forEach(detail::callable(block));
  }
  /// A lambda serves for either block.
  template <class Function, class = detail::IfFunctionObject<Function>>
  void enumerate(Function function) const {
    if constexpr (std::is_invocable_v<Function&, id>)
      forEach([&](id object, std::size_t, bool*) { function(object); });
    else
      forEach([&](id object, std::size_t index, bool* stop) { function(object, index, stop); });
  }

  /// An array that will not change, which may be this one. Both copies share the elements.
  virtual Array* copy() const { return arc::retain(const_cast<Array*>(this)); }
  MutableArray* mutableCopy() const;

  // Inline here, as a key function would put the vtable, and libstdc++, in the runtime's library.
  inline bool isEqual(const Object* other) const override;
  inline std::size_t hash() const override;
  inline String* description() const override;

private:
  friend class MutableArray;

  const Array* arcArray() const noexcept final { return this; }

  template <class Step> void forEach(const Step& step) const {
    bool stop = false;
    for (std::size_t index = 0; index < count() && !stop; ++index) {
      const detail::ScopedPool pool;
      const Element held = elements_[index];
      step(held, index, &stop);
    }
  }

  std::vector<Element> elements_;
};

/// An element that is removed dies only once the array is whole again, so its destructor may use
/// it.
class MutableArray : public Array {
public:
  using Array::Array;

  void add(id object) { elements_.emplace_back(object); }
  void insert(std::size_t index, id object) {
    elements_.emplace(index == count() ? elements_.end() : position(index), object);
  }
  void replace(std::size_t index, id object) { elements_.at(index) = object; }

  void removeAt(std::size_t index) {
    const auto place = position(index);
    [[maybe_unused]] const Element removed = std::exchange(*place, nil);
    elements_.erase(place);
  }
  /// Does nothing if the array is empty.
  void removeLast() {
    if (count() > 0)
      removeAt(count() - 1);
  }
  void removeAll() noexcept { std::vector<Element>().swap(elements_); }

  Array* copy() const override { return ARC_DETAIL_MADE(new Array(begin(), end())); }

private:
  std::vector<Element>::iterator position(std::size_t index) {
    return elements_.begin() + (&elements_.at(index) - elements_.data());
  }
};

inline MutableArray* Array::mutableCopy() const {
  return ARC_DETAIL_MADE(new MutableArray(begin(), end()));
}

inline bool Array::isEqual(const Object* other) const {
  const Array* array = detail::asArray(other);
  if (!array || array->count() != count())
    return false;
  for (std::size_t index = 0; index < count(); ++index)
    if (!arc::isEqual(elements_[index], array->elements_[index]))
      return false;
  return true;
}

inline std::size_t Array::hash() const {
  std::size_t combined = count();
  for (const Element& element : elements_)
    combined = combined * 31 + hashValue(element);
  return combined;
}

inline String* Array::description() const {
  std::string text = "(";
  for (const Element& element : elements_) {
    if (&element != begin())
      text += ", ";
    text += arc::adopt(detail::newDescription(element))->str();
  }
  return String::from(text + ")");
}

inline bool operator==(const Array& left, const Array& right) { return left.isEqual(&right); }
inline bool operator!=(const Array& left, const Array& right) { return !(left == right); }

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const Array& array) {
  return stream << &array;
}

} // namespace arc
