// A reserved range of addresses, handed out in spans. Empty spans go back to the system, but stay
// readable, as zeros.
#pragma once

#include "Mutex.h"
#include "Retention.h"

#include <arc/runtime/allocation.h>

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace arc::detail {

inline constexpr std::size_t spanSize = std::size_t{64} << 10;

/// The record of one span, which is cut into blocks of one size. It is kept outside the span.
struct Span {
  Span* next;
  Span* previous;
  FreeBlock* firstFree;
  FreeBlock* lastFree;
  std::uint16_t freeCount;
  std::uint16_t cutCount; ///< Blocks cut so far. The rest of the span is untouched.
  std::uint16_t blockSize;
};

class Arena {
public:
  /// Lets the arena's user see a span's contents for the last time.
  using BeforePurge = void (*)(const char* start);

  constexpr explicit Arena(BeforePurge beforePurge = nullptr) noexcept
      : beforePurge_(beforePurge) {}

  /// Reserves up to `size` bytes of addresses. If that fails, the arena has no spans to give.
  /// With a `shadowScale`, the shadow has a byte for every so many of the arena's.
  void reserve(std::size_t size, std::size_t shadowScale = 0) noexcept;

  /// An unused span, or null if there is none. Offset 0 is never part of one.
  Span* acquire() noexcept;
  void release(Span* span) noexcept;

  char* base() const noexcept { return base_; }
  char* shadow() const noexcept { return shadow_; }
  std::size_t offsetOf(const void* memory) const noexcept {
    return reinterpret_cast<std::uintptr_t>(memory) - reinterpret_cast<std::uintptr_t>(base_);
  }
  /// It may be asked while another thread reserves.
  bool contains(const void* memory) const noexcept {
    const std::size_t size = size_.load(std::memory_order_acquire);
    return size != 0 && offsetOf(memory) < size;
  }
  Span* spanOf(const void* memory) const noexcept { return &spans_[offsetOf(memory) / spanSize]; }
  char* startOf(const Span* span) const noexcept {
    return base_ + static_cast<std::size_t>(span - spans_) * spanSize;
  }

  Mutex& mutex() noexcept { return mutex_; }

private:
  /// A bit for each span of one huge page.
  using SpanSet = std::uint32_t;

  /// Some of the spans that have been handed out at some time.
  struct Stock {
    SpanSet* pages = nullptr;
    std::size_t count = 0;

    void add(std::size_t page, SpanSet spans) noexcept;
    std::size_t takeLowest() noexcept;
  };

  Span* extend() noexcept;
  void purge(std::size_t page, SpanSet spans) noexcept;

  char* base_ = nullptr;
  char* shadow_ = nullptr;
  std::atomic<std::size_t> size_ = 0;
  std::size_t shadowPerPage_ = 0;
  Span* spans_ = nullptr;
  BeforePurge beforePurge_;

  alignas(64) Mutex mutex_;    ///< Guards what follows, away from the line that all threads read.
  std::size_t used_ = 0;       ///< Bytes that have been handed out at some time.
  std::size_t accessible_ = 0; ///< Bytes that may be read and written.
  Stock kept_;                 ///< Empty spans that still have their memory.
  Stock purged_;               ///< Empty spans that do not.
  Retention retention_;
};

} // namespace arc::detail
