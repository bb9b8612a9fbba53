// Very long chains, very many slots, full counts, and unusual classes in bulk.
#include "Stress.h"

#include <algorithm>
#include <cstdint>
#include <new>

namespace arc::test {
namespace {

TEST_F(Stress, TenMillionLinksDieWithinOneRelease) {
  const long length = scaled(10'000'000);
  const long before = bytesInUse();
  Strong head = makeChain(length);
  EXPECT_GE(bytesInUse() - before, length * static_cast<long>(sizeof(Link)) / 2);
  std::thread([&] {
    head = nil;
    EXPECT_EQ(alive, 0);
  }).join();
}

TEST_F(Stress, AWideTreeBelowTheDepthLimitWaitsInTheQueue) {
  struct Fan : Link {
    std::vector<Strong<Link>> leaves = std::vector<Strong<Link>>(scaled(1'000'000));
  };
  Strong fan = make<Fan>();
  std::generate(fan->leaves.begin(), fan->leaves.end(), [] { return makeChain(2); });
  makeChain(255, std::move(fan));
  EXPECT_EQ(alive, 0);
}

TEST_F(Stress, ThreadsPutAMillionWeakSlotsOnOneObjectAndReadThemAsItDies) {
  constexpr long threads = 4;
  Strong object = make<Link>();
  std::vector<Weak<Link>> slots(scaled(1'000'000));
  onThreads(threads, [&](long thread) {
    for (std::size_t i = thread; i < slots.size(); i += threads)
      slots[i] = object;
  });
  EXPECT_TRUE(std::all_of(slots.begin(), slots.end(), read));
  onThreads(threads, [&](long thread) {
    for (std::size_t i = 0; i < slots.size(); ++i) {
      if (thread == 0 && i == slots.size() / 2)
        object = nil;
      read(slots[i]);
    }
  });
  EXPECT_TRUE(std::none_of(slots.begin(), slots.end(), read));
}

TEST_F(Stress, ThreadsRaceACountPastItsLimit) {
  static auto* const object = new Object;
  constexpr long each = 20'000;
  constexpr long start = fullCount - 2 * each;
  // Under a sanitizer, two thousand million retains would take minutes.
  if (isFullRun() && !isSanitized())
    for (long count = 1; count < start; ++count)
      retain(object);
  else
    setCount(object, start);
  ASSERT_EQ(debug::retainCount(object), std::size_t{start});

  const Weak slot = object;
  onThreads(4, [&](long thread) {
    for (long count = 0; count < each; ++count) {
      release(retain(object));
      static_cast<void>(thread % 2 ? retain(object) : loadWeakRetained(slot));
    }
  });
  onThreads(4, [](long) {
    for (long count = 0; count < 2 * each; ++count)
      release(object);
  });
  EXPECT_EQ(debug::retainCount(object), debug::uncounted);
  EXPECT_EQ(slot, object);
}

template <std::size_t alignment> struct alignas(alignment) Aligned : Link {
  Aligned() { EXPECT_EQ(reinterpret_cast<std::uintptr_t>(this) % alignment, 0U); }
};

struct SelfAllocated : Link {
  static void* operator new(std::size_t size) { return ++blocks, ::operator new(size); }
  static void operator delete(void* memory) { --blocks, ::operator delete(memory); }
  static inline std::atomic<long> blocks;
};

TEST_F(Stress, AlignedAndSelfAllocatedObjectsDieOnOtherThreads) {
  std::vector<Strong<Link>> chains(4);
  onThreads(4, [&](long thread) {
    for (long count = scaled(10'000); count > 0; --count)
      for (Link* link : std::initializer_list<Link*>{new Aligned<32>, new Aligned<256>,
                                                     new Aligned<1024>, new SelfAllocated}) {
        link->next = std::exchange(chains[thread], adopt(link));
        EXPECT_EQ(read(link), link);
      }
  });
  EXPECT_EQ(SelfAllocated::blocks, 4 * scaled(10'000));
  onThreads(4, [&](long thread) { chains[3 - thread] = nil; });
  EXPECT_EQ(SelfAllocated::blocks, 0);
}

} // namespace
} // namespace arc::test
