// The sizes of the stress tests, and a fixture that fails one whose memory does not come back.
#pragma once

#include "../Support.h"
#include "../Threads.h"

#include <malloc.h>

#include <cstdlib>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace arc::test {

inline bool isFullRun() { return std::getenv("ARC_STRESS_FULL") != nullptr; }
inline bool isSanitized() { return __sanitizer_get_current_allocated_bytes != nullptr; }

/// A quick run does a fiftieth of the work.
inline long scaled(long fullSize) { return isFullRun() ? fullSize : fullSize / 50; }

/// A sanitizer holds on to freed pages, but knows exactly what is in use.
inline long bytesInUse() {
  if (isSanitized())
    return static_cast<long>(__sanitizer_get_current_allocated_bytes());
  malloc_trim(0);
  return residentBytes();
}

class Stress : public Fixture {
protected:
  void SetUp() override {
    Fixture::SetUp();
    // malloc_trim() does not shrink the heaps of other threads.
    mallopt(M_ARENA_MAX, 1);
    before_ = bytesInUse();
  }

  void TearDown() override {
    Fixture::TearDown();
    // The allocator keeps some empty pages, and the C library some stacks.
    const long allowance = isSanitized() ? 64L << 10 : 16L << 20;
    EXPECT_LT(bytesInUse() - before_, allowance);
  }

private:
  long before_ = 0;
};

/// Its field is plain, so that ThreadSanitizer checks the ordering that counting gives.
struct Link : Counted {
  explicit Link(Strong<Link> next = nil) : next(std::move(next)) {}
  ~Link() override { isWhole = false; }

  volatile bool isWhole = true;
  Strong<Link> next;
};

/// Weak slots lead to small objects and to large ones in different ways.
inline Strong<Link> makeSmallOrLarge(long number) {
  struct Wide : Link {
    char bytes[200] = {};
  };
  return adopt<Link>(number % 3 ? new Link : new Wide);
}

inline Strong<Link> makeChain(long length, Strong<Link> head = nil) {
  while (length-- > 0)
    head = make<Link>(std::move(head));
  return head;
}

/// Gives the slot's object, which must be whole if there is one.
inline Strong<Link> read(const Weak<Link>& slot) {
  Strong link = slot;
  EXPECT_TRUE(!link || link->isWhole);
  return link;
}

} // namespace arc::test
