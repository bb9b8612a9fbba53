// One word that holds a strong reference, and that any threads may read and write at once.
//
// A reader must retain the object before a writer can release it. So it sets the pointer's low bit
// while it retains, and writers wait for a pointer without that bit. Nothing else happens in that
// time: no destructor, no copy and no allocation. Every operation is sequentially consistent.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/strong.h>

#include <cstdint>

namespace arc::detail {

inline constexpr std::uintptr_t readerBit = 1;

/// What a reader sets: that bit, and two more that change in the child of a fork, which can so tell
/// a reader that will never finish.
inline constexpr std::uintptr_t readerMarkBits = 7;
ARC_DETAIL_EXPORT extern std::uintptr_t readerMark;

ARC_DETAIL_INLINE constexpr std::uintptr_t unmarked(std::uintptr_t word) noexcept {
  return word & ~readerMarkBits;
}

/// Gives the word once no reader has it. The caller's compare-and-swap does the ordering.
ARC_DETAIL_EXPORT std::uintptr_t awaitReader(std::uintptr_t* word) noexcept;

/// Sleeps while the word holds this pointer, until wakeWaiters(). It may return early.
ARC_DETAIL_EXPORT void sleepWhileHolding(const std::uintptr_t* word, const void* pointer) noexcept;
ARC_DETAIL_EXPORT void wakeWaiters(const std::uintptr_t* word) noexcept;

template <class T> class AtomicWord {
public:
  ARC_DETAIL_INLINE constexpr AtomicWord() noexcept = default;
  ARC_DETAIL_INLINE explicit AtomicWord(Strong<T>&& value) noexcept
      : word_(wordFor(arc::retain(static_cast<Strong<T>&&>(value)))) {}
  AtomicWord(const AtomicWord&) = delete;
  AtomicWord& operator=(const AtomicWord&) = delete;

  // As in a Strong, the destructor that this sets off finds the slot nil.
  ARC_DETAIL_INLINE ~AtomicWord() {
    T* old = pointerIn(unmarked(word_));
    word_ = 0;
    arc::release(old);
  }

  /// The pointer, only to be compared.
  ARC_DETAIL_INLINE T* peek() const noexcept { return pointerIn(unmarked(read())); }

  Strong<T> load() const noexcept {
    for (std::uintptr_t seen = read();;) {
      // Nil and tagged values have no count.
      if (static_cast<std::intptr_t>(seen) <= 0)
        return arc::adopt(pointerIn(seen));
      if (replace(seen, seen | readerMark)) {
        retainObject(arc::objectOf(pointerIn(seen)));
        __atomic_store_n(&word_, seen, __ATOMIC_RELEASE);
        return arc::adopt(pointerIn(seen));
      }
    }
  }

  Strong<T> exchange(Strong<T>&& value) noexcept {
    const std::uintptr_t owned = wordFor(arc::retain(static_cast<Strong<T>&&>(value)));
    std::uintptr_t seen = read();
    while (!replace(seen, owned)) {
    }
    return arc::adopt(pointerIn(seen));
  }

  /// Stores `desired` if the word holds `expected`, and otherwise loads `expected`.
  bool compareExchange(Strong<T>& expected, Strong<T>&& desired) noexcept {
    // Moving takes a block off the stack, which changes its address.
    Strong<T> kept = static_cast<Strong<T>&&>(desired);
    for (;;) {
      std::uintptr_t seen = wordFor(expected.get());
      if (replace(seen, wordFor(kept.get()))) {
        arc::retain(static_cast<Strong<T>&&>(kept)); // The word has taken over this reference.
        arc::release(pointerIn(seen));
        return true;
      }
      if (Strong<T> current = load(); current.get() != expected.get()) {
        expected = static_cast<Strong<T>&&>(current);
        return false;
      }
    }
  }

  void waitWhile(const T* pointer) const noexcept {
    while (peek() == pointer)
      sleepWhileHolding(&word_, pointer);
  }
  void notify() const noexcept { wakeWaiters(&word_); }

private:
  ARC_DETAIL_INLINE static std::uintptr_t wordFor(T* pointer) noexcept {
    return reinterpret_cast<std::uintptr_t>(pointer);
  }
  ARC_DETAIL_INLINE static T* pointerIn(std::uintptr_t word) noexcept {
    return reinterpret_cast<T*>(word);
  }

  ARC_DETAIL_INLINE std::uintptr_t read() const noexcept {
    return __atomic_load_n(&word_, __ATOMIC_SEQ_CST);
  }

  /// Replaces `seen`, unless a reader has it or it is out of date. Then `seen` is read again.
  ARC_DETAIL_INLINE bool replace(std::uintptr_t& seen, std::uintptr_t value) const noexcept {
    if (ARC_DETAIL_LIKELY(!(seen & readerBit) &&
                          __atomic_compare_exchange_n(&word_, &seen, value, false, __ATOMIC_SEQ_CST,
                                                      __ATOMIC_RELAXED)))
      return true;
    seen = awaitReader(&word_);
    return false;
  }

  mutable std::uintptr_t word_ = 0;
};

} // namespace arc::detail
