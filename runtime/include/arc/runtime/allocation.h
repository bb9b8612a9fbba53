// The inline half of the object allocator: one list of free blocks per thread and size.
#pragma once

#include <arc/runtime/config.h>

#include <cstddef>
#include <cstdint>
#include <new>

namespace arc::detail {

inline constexpr std::size_t sizeStep = 8;
inline constexpr std::size_t largestSmallSize = 512;

struct FreeBlock {
  FreeBlock* next;
};

/// A thread's free blocks of one size. An all-zero bin sends every request to the library.
struct Bin {
  FreeBlock* head;
  std::uint32_t room;     ///< How many more blocks it takes before some must be given back.
  std::uint16_t surplus;  ///< The room that it has earned, beyond a batch.
  std::uint16_t returned; ///< How many blocks it has given back since it was last filled.

  ARC_DETAIL_INLINE void* pop() noexcept {
    FreeBlock* block = head;
    head = block->next;
    ++room;
    return block;
  }

  ARC_DETAIL_INLINE void push(void* memory) noexcept {
    auto* block = static_cast<FreeBlock*>(memory);
    block->next = head;
    head = block;
    --room;
  }
};

/// All-zero bins, which a thread has until it first allocates, and for good when a memory checker
/// is watching.
ARC_DETAIL_EXPORT extern Bin noBins[];
/// Indexed by binIndex().
ARC_DETAIL_PER_THREAD(Bin* threadBins, noBins);

ARC_DETAIL_EXPORT void* allocateSlowly(std::size_t size);
ARC_DETAIL_EXPORT void* allocateOrNull(std::size_t size) noexcept;
ARC_DETAIL_EXPORT void deallocateSlowly(void* memory, std::size_t size) noexcept;
ARC_DETAIL_EXPORT void deallocateUnsized(void* memory) noexcept;

ARC_DETAIL_INLINE constexpr std::size_t binIndex(std::size_t size) noexcept {
  return (size + sizeStep - 1) / sizeStep;
}

ARC_DETAIL_INLINE void* allocate(std::size_t size) {
  if (size <= largestSmallSize) {
    Bin& bin = threadBins[binIndex(size)];
    if (ARC_DETAIL_LIKELY(bin.head))
      return bin.pop();
  }
  return allocateSlowly(size);
}

/// Also takes memory that came from the global operator new.
ARC_DETAIL_INLINE void deallocate(void* memory, std::size_t size) noexcept {
  if (size <= largestSmallSize) {
    Bin& bin = threadBins[binIndex(size)];
    if (ARC_DETAIL_LIKELY(bin.room)) {
      bin.push(memory);
      return;
    }
  }
  deallocateSlowly(memory, size);
}

} // namespace arc::detail
