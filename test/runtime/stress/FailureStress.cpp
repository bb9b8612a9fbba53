// The system runs out of memory. The linker sends the runtime's requests through the wrappers
// here, which works under sanitizers too.
#include "Stress.h"

#include <algorithm>
#include <new>

namespace {

thread_local bool isOutOfMemory = false;

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {
void* __real_malloc(std::size_t size);
void* __real_calloc(std::size_t count, std::size_t size);
void* __real__Znwm(std::size_t size);
void* __real__ZnwmRKSt9nothrow_t(std::size_t size, const std::nothrow_t& tag);

void* __wrap_malloc(std::size_t size) { return isOutOfMemory ? nullptr : __real_malloc(size); }
void* __wrap_calloc(std::size_t count, std::size_t size) {
  return isOutOfMemory ? nullptr : __real_calloc(count, size);
}
void* __wrap__Znwm(std::size_t size) {
  return isOutOfMemory ? throw std::bad_alloc() : __real__Znwm(size);
}
void* __wrap__ZnwmRKSt9nothrow_t(std::size_t size, const std::nothrow_t& tag) {
  return isOutOfMemory ? nullptr : __real__ZnwmRKSt9nothrow_t(size, tag);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace arc::test {
namespace {

/// Too large for the runtime's own allocator.
struct Large : Link {
  using Link::Link;
  char bytes[8192] = {};
};

TEST_F(Stress, AFailedNewLosesNothing) {
  onThreads(4, [](long) {
    for (long round = 0; round < scaled(20'000); ++round) {
      const Strong held = make<Link>();
      isOutOfMemory = true;
      const Strong none = adopt(new (std::nothrow) Large(held));
      EXPECT_THROW(make<Large>(held), std::bad_alloc);
      isOutOfMemory = false;
      ASSERT_FALSE(none);
      ASSERT_EQ(debug::retainCount(held), 1U);
    }
  });
}

TEST_F(Stress, ANewThreadCanFreeObjectsWithNoMemoryToSpare) {
  struct Fork : Link {
    using Link::Link;
    Strong<Link> side = make<Link>();
  };
  Strong head = makeChain(scaled(10'000'000));
  for (int count = 0; count < 1000; ++count)
    head = make<Fork>(std::move(head));
  std::thread([&] {
    isOutOfMemory = true;
    head = nil;
    isOutOfMemory = false;
  }).join();
}

TEST_F(Stress, AQueueOfDestructionsThatCannotGrowStopsWithAMessage) {
  struct Fan : Link {
    Strong<Link> leaves[20'000];
  };
  const auto drop = [] {
    Strong fan = make<Fan>();
    std::generate(std::begin(fan->leaves), std::end(fan->leaves), make<Link>);
    fan->next = makeChain(100'000);
    Strong head = makeChain(255, std::move(fan));
    isOutOfMemory = true;
    head = nil;
  };
  EXPECT_DEATH(drop(), "out of memory for the objects that wait");
}

TEST_F(Stress, APoolThatCannotGrowStopsWithAMessage) {
  const auto fill = [] {
    const Strong object = make<Object>();
    isOutOfMemory = true;
    for (int count = 0; count < 100'000; ++count)
      autorelease(retain(object));
  };
  EXPECT_DEATH(fill(), "out of memory for an autorelease pool");
}

} // namespace
} // namespace arc::test
