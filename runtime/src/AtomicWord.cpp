// Waiting on an atomic slot: for a reader to finish, or for the value to change.
#include "BackOff.h"
#include "Hash.h"
#include "Startup.h"

#include <arc/runtime/atomic_word.h>

#include <linux/futex.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <climits>
#include <iterator>

namespace arc::detail {
namespace {

/// A futex is half the size of a slot, so waiters sleep on a count of notifications instead. Slots
/// that share one wake each other needlessly, which does no harm.
struct alignas(64) WaitingRoom {
  std::atomic<std::uint32_t> notifications;
  std::atomic<std::uint32_t> waiters;
};

WaitingRoom rooms[16];

WaitingRoom& roomFor(const std::uintptr_t* word) {
  return rooms[scramble(reinterpret_cast<std::uintptr_t>(word)) % std::size(rooms)];
}

/// Leaves the word alone for about a microsecond after a collision. The winner then keeps the cache
/// line for a run of operations, which is far cheaper than passing it back and forth for each.
void standAside() {
  for (int pause = 0; pause < 48; ++pause) {
#ifdef __x86_64__
    __builtin_ia32_pause();
#else
    std::atomic_thread_fence(std::memory_order_seq_cst);
#endif
  }
}

[[gnu::constructor(coreStartup)]] void setUp() {
  pthread_atfork(nullptr, nullptr, [] { readerMark = (readerMark + 2) & readerMarkBits; });
}

} // namespace

std::uintptr_t readerMark = readerBit;

// NOLINTNEXTLINE(readability-non-const-parameter): the compare-and-swap writes through it.
std::uintptr_t awaitReader(std::uintptr_t* word) noexcept {
  standAside();
  for (unsigned attempt = 0;; ++attempt) {
    std::uintptr_t seen = __atomic_load_n(word, __ATOMIC_SEQ_CST);
    if (!(seen & readerBit))
      return seen;
    if ((seen & readerMarkBits) != readerMark)
      __atomic_compare_exchange_n(word, &seen, unmarked(seen), false, __ATOMIC_SEQ_CST,
                                  __ATOMIC_RELAXED);
    backOff(attempt);
  }
}

void sleepWhileHolding(const std::uintptr_t* word, const void* pointer) noexcept {
  WaitingRoom& room = roomFor(word);
  ++room.waiters;
  const std::uint32_t notifications = room.notifications;
  if (unmarked(__atomic_load_n(word, __ATOMIC_SEQ_CST)) ==
      reinterpret_cast<std::uintptr_t>(pointer))
    syscall(SYS_futex, &room.notifications, FUTEX_WAIT_PRIVATE, notifications, nullptr);
  --room.waiters;
}

void wakeWaiters(const std::uintptr_t* word) noexcept {
  WaitingRoom& room = roomFor(word);
  if (room.waiters == 0)
    return;
  ++room.notifications;
  syscall(SYS_futex, &room.notifications, FUTEX_WAKE_PRIVATE, INT_MAX);
}

} // namespace arc::detail
