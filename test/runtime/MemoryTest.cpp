// The forms of new that a managed class supports, with the allocator on or off.
#include "Support.h"

#include <cstdlib>
#include <new>
#include <stdexcept>
#include <vector>

namespace arc::test {
namespace {

using Memory = Fixture;

template <std::size_t alignment, std::size_t size> struct alignas(alignment) Sized : Counted {
  explicit Sized(bool fail = false) {
    if (fail)
      throw std::runtime_error("failed");
  }
  char bytes[size] = {};
};

template <class T> void expectEveryFormOfNewToWork() {
  std::vector<Strong<T>> objects;
  for (int i = 0; i < 200; ++i) {
    objects.push_back(adopt(i % 2 ? new T : new (std::nothrow) T));
    ASSERT_EQ(reinterpret_cast<std::uintptr_t>(objects.back().get()) % alignof(T), 0U);
  }
  EXPECT_THROW(new T(true), std::runtime_error);
  EXPECT_THROW(new (std::nothrow) T(true), std::runtime_error);
}

TEST_F(Memory, SizesAndAlignments) {
  expectEveryFormOfNewToWork<Sized<8, 8>>();
  expectEveryFormOfNewToWork<Sized<16, 32>>();
  expectEveryFormOfNewToWork<Sized<16, 496>>();
  expectEveryFormOfNewToWork<Sized<8, 504>>();
  expectEveryFormOfNewToWork<Sized<64, 8>>();
  expectEveryFormOfNewToWork<Sized<4096, 8>>();
}

TEST_F(Memory, AClassMayHaveItsOwnNewAndDelete) {
  static int blocks;
  struct Custom : Counted {
    static void* operator new(std::size_t size) { return ++blocks, std::malloc(size); }
    static void operator delete(void* memory) { --blocks, std::free(memory); }
  };
  Strong<Object> object = make<Custom>();
  const Weak weak = object;
  EXPECT_EQ(blocks, 1);
  object = nil;
  EXPECT_EQ(blocks, 0);
}

TEST_F(Memory, ObjectsFromTheGlobalNewMixWithOthers) {
  std::vector<Strong<Counted>> objects;
  for (int round = 0; round < 2; ++round) {
    objects.clear();
    for (int i = 0; i < 1000; ++i)
      objects.push_back(adopt(i % 3 ? new Counted : ::new Counted));
    EXPECT_EQ(alive, 1000);
  }
}

} // namespace
} // namespace arc::test
