// Which of an arena's empty spans keep their memory.
#include "Arena.h"

#include <gtest/gtest.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace arc::detail {
namespace {

class Spans : public testing::Test {
protected:
  Spans() { arena_.reserve(size); }
  ~Spans() override { madvise(arena_.base(), size, MADV_DONTNEED); }

  /// Grows the heap from nothing to so many spans, and empties it again.
  void swing(std::size_t count) {
    std::vector<Span*> spans(count);
    for (Span*& span : spans) {
      span = arena_.acquire();
      std::fill_n(arena_.startOf(span), spanSize, 1);
    }
    for (; !spans.empty(); spans.pop_back())
      arena_.release(spans.back());
  }

  std::size_t residentFrom(std::size_t firstSpan) const {
    const std::size_t start = firstSpan * spanSize;
    const std::size_t pageSize = getpagesize();
    std::vector<unsigned char> pages((size - start) / pageSize);
    EXPECT_EQ(mincore(arena_.base() + start, size - start, pages.data()), 0);
    return std::count(pages.begin(), pages.end(), 1) * pageSize / spanSize;
  }

private:
  static constexpr std::size_t size = 2 * Retention::most * spanSize;

  Arena arena_;
};

// The counts are such that each first swing ends with a huge page, of 32 spans.

TEST_F(Spans, AreKeptOnceTheyHaveBeenNeededAgain) {
  swing(255);
  EXPECT_LE(residentFrom(0), Retention::fewest);
  swing(255);
  EXPECT_EQ(residentFrom(0), 255U);
}

TEST_F(Spans, GoBackWithTheRestOfAHugePageThatOneOfThemBroughtIn) {
  swing(1151);
  swing(1120);
  EXPECT_EQ(residentFrom(1120), 0U);
}

} // namespace
} // namespace arc::detail
