// The free blocks of one size that no thread holds. Threads' bins take and return them in batches.
#pragma once

#include "Arena.h"
#include "Mutex.h"

#include <arc/runtime/allocation.h>

#include <cstddef>

namespace arc::detail {

class alignas(64) Depot {
public:
  /// Puts blocks in an empty bin. False if the arena has run out.
  bool fill(Bin& bin, Arena& arena, std::size_t blockSize) noexcept;

  /// Makes room in a bin that has none, by taking back its newest blocks.
  void makeRoom(Bin& bin, Arena& arena, std::size_t blockSize) noexcept;

  /// Takes back all of a bin's blocks, and leaves it all-zero.
  void empty(Bin& bin, Arena& arena) noexcept;

  /// A bin's least room after each visit. Each block in a bin can keep a span from being returned.
  static constexpr std::size_t batchSize = 128;

  Mutex& mutex() noexcept { return mutex_; }

private:
  struct Run;

  void takeBack(Bin& bin, Arena& arena, std::size_t count) noexcept;
  void addToSpan(const Run& run, Span* span) noexcept;
  void link(Span* span) noexcept;
  void unlink(Span* span) noexcept;

  Mutex mutex_;
  Span* available_ = nullptr; ///< Exactly the spans that have free or uncut blocks.
};

} // namespace arc::detail
