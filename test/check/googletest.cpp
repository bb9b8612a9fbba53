// GoogleTest has not opted in, and neither keeps nor frees what it compares.
#include "probe.h"
#include <gtest/gtest.h>
#include <vector>

struct Fixture : testing::TestWithParam<Probe*> { Probe* subject; };

TEST_F(Fixture, Compares) {
  __weak Probe* weak = subject;
  std::vector<Probe*> list{subject};
  EXPECT_EQ(subject, subject->next);
  EXPECT_NE(weak, nullptr);
  ASSERT_EQ(nullptr, weak);
  EXPECT_EQ(list, list) << subject;
  EXPECT_TRUE(subject);
  EXPECT_EQ(arc::retain(subject), weak);  // error: counts by hand
}

TEST_P(Fixture, Reads) { EXPECT_EQ(GetParam(), subject); }
