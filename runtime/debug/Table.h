// A hash table with linear probing, whose keys are addresses, serial numbers or hashes.
#pragma once

#include "Hash.h"
#include "Vector.h"

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace arc::detail {

/// Never 0, which marks an empty entry.
using Key = std::uint64_t;

inline Key keyOf(const void* address) noexcept { return reinterpret_cast<Key>(address); }

/// One key for a sequence. With 63 bits, two sequences are taken never to share one.
inline Key combine(Key earlier, std::uint64_t next) noexcept {
  return scramble(scramble(earlier) + next) | 1;
}
inline Key combine(Key earlier, std::string_view text) noexcept {
  for (const char each : text)
    earlier = combine(earlier, static_cast<unsigned char>(each));
  return combine(earlier, text.size());
}

template <class Value> class Table {
public:
  std::size_t size() const noexcept { return size_; }

  /// Null if there is none. Any change to the table may move its values.
  const Value* find(Key key) const noexcept {
    const Entry* entry = size_ > 0 ? &entries_[placeOf(key)] : nullptr;
    return entry && entry->key ? &entry->value : nullptr;
  }

  /// Adds a zeroed value if there is none.
  Value& operator[](Key key) noexcept {
    if (2 * size_ >= entries_.size())
      grow();
    Entry& entry = entries_[placeOf(key)];
    if (!std::exchange(entry.key, key))
      ++size_;
    return entry.value;
  }

  void erase(Key key) noexcept {
    if (!find(key))
      return;
    std::size_t hole = placeOf(key);
    // An entry that had to pass the hole moves back into it.
    for (std::size_t next = wrap(hole + 1); entries_[next].key; next = wrap(next + 1))
      if (wrap(next - scramble(entries_[next].key)) >= wrap(next - hole))
        entries_[std::exchange(hole, next)] = entries_[next];
    entries_[hole] = {};
    --size_;
  }

  template <class Visit> void forEach(Visit visit) const {
    for (const Entry& entry : entries_)
      if (entry.key)
        visit(entry.value);
  }

private:
  struct Entry {
    Key key;
    Value value;
  };

  std::size_t wrap(std::size_t place) const noexcept { return place & (entries_.size() - 1); }

  std::size_t placeOf(Key key) const noexcept {
    std::size_t place = wrap(scramble(key));
    while (entries_[place].key && entries_[place].key != key)
      place = wrap(place + 1);
    return place;
  }

  void grow() noexcept {
    constexpr std::size_t smallest = 16;
    const Vector<Entry> old =
        std::exchange(entries_, Vector<Entry>(std::max(smallest, 2 * entries_.size())));
    for (const Entry& entry : old)
      if (entry.key)
        entries_[placeOf(entry.key)] = entry;
  }

  Vector<Entry> entries_;
  std::size_t size_ = 0;
};

class KeySet {
public:
  std::size_t size() const noexcept { return members_.size(); }
  bool contains(Key key) const noexcept { return members_.find(key) != nullptr; }
  /// False if it was there already.
  bool insert(Key key) noexcept { return !std::exchange(members_[key], true); }

private:
  Table<bool> members_;
};

} // namespace arc::detail
