// The order in which a run loop takes its turns: by time, and then by arrival.
#pragma once

#include "Clock.h"

#include <cstddef>
#include <cstdint>

namespace arc::detail {

/// A binary heap whose entries know their places, so that any of them can be removed.
class Agenda {
public:
  class Entry {
  public:
    Nanoseconds due() const noexcept { return due_; }
    bool isListed() const noexcept { return place_ != unlisted; }

  private:
    friend class Agenda;
    static constexpr std::size_t unlisted = SIZE_MAX;

    Nanoseconds due_ = 0;
    std::uint64_t arrival_ = 0;
    std::size_t place_ = unlisted;
  };

  Agenda() = default;
  Agenda(const Agenda&) = delete;
  Agenda& operator=(const Agenda&) = delete;
  ~Agenda();

  std::size_t size() const noexcept { return size_; }

  // These give null if there is none.
  Entry* at(std::size_t place) const noexcept { return place < size_ ? entries_[place] : nullptr; }
  Entry* earliest() const noexcept { return at(0); }

  void add(Entry& entry, Nanoseconds due) noexcept;
  void remove(Entry& entry) noexcept;

private:
  static bool isBefore(const Entry& left, const Entry& right) noexcept;
  void resize(std::size_t capacity) noexcept;
  void put(Entry& entry, std::size_t place) noexcept;
  void settle(Entry& entry, std::size_t hole) noexcept;

  Entry** entries_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  std::uint64_t arrivals_ = 0;
};

} // namespace arc::detail
