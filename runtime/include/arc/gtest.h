// A GoogleTest listener that fails each test which leaks a cycle.
#pragma once

#include <arc/runtime/debug.h>
#include <arc/runtime/pool.h>

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdio>
#include <cstdlib>

namespace arc::debug {

class LeakListener : public testing::EmptyTestEventListener {
public:
  /// Call it once, before the tests run. It gives true, so that it can initialise a static.
  static bool install() {
    testing::UnitTest::GetInstance()->listeners().Append(new LeakListener);
    return true;
  }

  void OnTestStart(const testing::TestInfo& /*test*/) override {
    // What leaked between tests is printed, and blamed on none.
    checkLeaks(stderr, Timers::Abandoned);
    pool_ = autoreleasePoolPush();
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    autoreleasePoolPop(pool_);
    char* report = nullptr;
    std::size_t length = 0;
    std::FILE* stream = open_memstream(&report, &length);
    ASSERT_NE(stream, nullptr);
    const std::size_t leaked = checkLeaks(stream, Timers::Abandoned);
    std::fclose(stream);
    if (leaked > 0)
      ADD_FAILURE_AT(test.file(), test.line()) << report;
    std::free(report);
  }

private:
  void* pool_ = nullptr;
};

} // namespace arc::debug
