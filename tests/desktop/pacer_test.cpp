// The arithmetic of steady timing, on a clock driven by hand. `./dev bench` measures the real thing.
#include "system/pacer.hpp"

#include <gtest/gtest.h>

namespace sindarin::test {
namespace {

using namespace std::chrono_literals;

TEST(Pacer, SmallDelaysDoNotAddUp) {
  Pacer pacer;
  Duration now = 0s;
  for (int pass = 0; pass < 1000; ++pass) now = pacer.deadline_after(now, 10ms) + (pass % 100 == 0 ? 12ms : 300us);
  EXPECT_EQ(now, 10s + 300us);
}

TEST(Pacer, ALongStallIsNotMadeUp) {
  Pacer pacer;
  const Duration woke = pacer.deadline_after(0s, 10ms) + 2s;
  EXPECT_EQ(pacer.deadline_after(woke, 10ms), woke + 10ms);
}

TEST(Pacer, MakingUpNeverSqueezesAPauseByMoreThanAQuarter) {
  Pacer pacer;
  const Duration woke = pacer.deadline_after(0s, 4ms) + 20ms;
  EXPECT_EQ(pacer.deadline_after(woke, 4ms), woke + 3ms);
}

TEST(Pacer, APauseThatWasCutShortDoesNotLengthenTheNext) {
  Pacer pacer;
  pacer.deadline_after(0s, 1h);
  EXPECT_EQ(pacer.deadline_after(1s, 10ms), 1010ms);
}

}  // namespace
}  // namespace sindarin::test
