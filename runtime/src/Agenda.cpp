// The heap's storage grows and shrinks with it, so a burst of work leaves nothing behind.
#include "Agenda.h"

#include "Stop.h"

#include <algorithm>
#include <cstdlib>

namespace arc::detail {
namespace {

constexpr std::size_t smallestCapacity = 16;

} // namespace

Agenda::~Agenda() { std::free(static_cast<void*>(entries_)); }

void Agenda::add(Entry& entry, Nanoseconds due) noexcept {
  if (size_ == capacity_)
    resize(std::max(smallestCapacity, 2 * capacity_));
  entry.due_ = due;
  entry.arrival_ = arrivals_++;
  settle(entry, size_++);
}

void Agenda::remove(Entry& entry) noexcept {
  settle(*entries_[--size_], entry.place_);
  entry.place_ = Entry::unlisted;
  if (capacity_ > smallestCapacity && size_ < capacity_ / 4)
    resize(capacity_ / 2);
}

bool Agenda::isBefore(const Entry& left, const Entry& right) noexcept {
  return left.due_ != right.due_ ? left.due_ < right.due_ : left.arrival_ < right.arrival_;
}

void Agenda::resize(std::size_t capacity) noexcept {
  void* memory = std::realloc(static_cast<void*>(entries_), capacity * sizeof(Entry*));
  if (!memory)
    stop("out of memory for a run loop");
  entries_ = static_cast<Entry**>(memory);
  capacity_ = capacity;
}

void Agenda::put(Entry& entry, std::size_t place) noexcept {
  entries_[place] = &entry;
  entry.place_ = place;
}

/// Moves the hole up or down to where the entry belongs.
void Agenda::settle(Entry& entry, std::size_t hole) noexcept {
  for (; hole > 0 && isBefore(entry, *entries_[(hole - 1) / 2]); hole = (hole - 1) / 2)
    put(*entries_[(hole - 1) / 2], hole);
  for (std::size_t child = 2 * hole + 1; child < size_; hole = child, child = 2 * hole + 1) {
    if (child + 1 < size_ && isBefore(*entries_[child + 1], *entries_[child]))
      ++child;
    if (!isBefore(*entries_[child], entry))
      break;
    put(*entries_[child], hole);
  }
  put(entry, hole);
}

} // namespace arc::detail
