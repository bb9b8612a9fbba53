// Managed classes that record their lives, and a fixture that fails a test which leaks them.
#pragma once

#include <arc/runtime.h>

#include <gtest/gtest.h>
#include <unistd.h>

#include <atomic>
#include <cstdint>
#include <fstream>
#include <functional>
#include <string>
#include <utility>

namespace arc::test {

inline std::atomic<long> alive;

/// The names of the probes that have died, in order.
inline std::string deaths;

struct Counted : Object {
  Counted() { ++alive; }
  ~Counted() override { --alive; }
};

struct Probe : Counted {
  explicit Probe(std::string name = "") : name(std::move(name)) {}
  ~Probe() override {
    deaths += name;
    if (onDeath)
      onDeath();
  }

  std::string name;
  std::function<void()> onDeath;
  Strong<Probe> next;
};

struct Listener : virtual Object {
  virtual int heard() const = 0;
};

struct Named : virtual Object {
  int name = 7;
};

struct Padding {
  virtual ~Padding() = default;
  char bytes[100'000] = {};
};

/// None of its managed bases is at its own address.
struct Screen : Padding, Named, Listener {
  int heard() const override { return name; }
};

template <class T, class... Arguments> Strong<T> make(Arguments&&... arguments) {
  return adopt(new T(std::forward<Arguments>(arguments)...));
}

/// Holds a result that was just returned unowned.
template <class T> Strong<T> claimed(T* result) {
  return adopt(retainAutoreleasedReturnValue(result));
}

inline id taggedValue() { return reinterpret_cast<id>(std::uintptr_t{1} << 63 | 42 << 3); }

inline constexpr detail::Word fullCount = INT64_MAX / detail::oneReference;

/// A thousand million real retains would take seconds.
inline void setCount(const Object* object, detail::Word count) {
  detail::Word& word = *detail::ObjectAccess::word(object);
  word = (word & ~detail::countMask) | count * detail::oneReference;
}

inline long residentBytes() {
  long total = 0;
  long resident = 0;
  std::ifstream("/proc/self/statm") >> total >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

class Fixture : public testing::Test {
protected:
  void SetUp() override {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    alive = 0;
    deaths.clear();
  }

  void TearDown() override {
    EXPECT_EQ(alive, 0);
    EXPECT_EQ(debug::pendingReleases(), 0U);
  }
};

} // namespace arc::test
