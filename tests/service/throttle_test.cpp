#include "judge/service/throttle.hpp"

#include "judge/service/refusal.hpp"
#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

TEST(Throttle, AllowsABurstAndThenOneInEachIntervalForEachKey) {
  Throttle throttle(3, std::chrono::seconds(10));
  auto time = Throttle::Clock::now();
  for (int use = 0; use < 3; ++use) throttle.spend("a", time);
  EXPECT_THROW(throttle.spend("a", time), Refusal);
  EXPECT_NO_THROW(throttle.spend("b", time));
  throttle.refund("a");
  EXPECT_NO_THROW(throttle.spend("a", time));
  time += std::chrono::seconds(10);
  EXPECT_NO_THROW(throttle.spend("a", time));
  for (int other = 0; other < 5000; ++other) throttle.spend(std::to_string(other), time);
  EXPECT_THROW(throttle.spend("a", time), Refusal);
}

}  // namespace
}  // namespace judge::testing
