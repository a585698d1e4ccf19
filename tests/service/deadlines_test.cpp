#include "judge/service/deadlines.hpp"

#include <rapidcheck.h>

#include "judge/base/errors.hpp"
#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

constexpr const char* new_york = "America/New_York";

int late(const char* due, const char* handed_in, const char* zone = new_york) {
  return days_late(read_zoned_time(handed_in, zone), read_zoned_time(due, zone), zone);
}

TEST(Deadlines, AreReadOnTheClocksOfTheirZone) {
  EXPECT_EQ(in_utc(read_zoned_time("2027-01-31T14:12", "America/Los_Angeles")),
            "2027-01-31T22:12:00Z");
  EXPECT_EQ(late("2027-01-31 14:12", "2027-01-31T22:00:00Z", "America/Los_Angeles"), 0);
  EXPECT_EQ(late("2027-01-31 14:12", "2027-01-31 14:12:00"), 0);
  EXPECT_EQ(late("2027-01-31 14:12", "2027-01-31 14:12:01"), 1);
}

TEST(Deadlines, AChangeOfClocksCostsNoDay) {
  EXPECT_EQ(late("2027-11-06 20:00", "2027-11-07 19:30"), 1);
  EXPECT_EQ(late("2027-11-06 20:00", "2027-11-07 20:30"), 2);
  EXPECT_EQ(late("2027-03-13 20:00", "2027-03-14 20:30"), 2);
  EXPECT_EQ(in_utc(read_zoned_time("2027-11-07 01:30", new_york)), "2027-11-07T06:30:00Z");
}

TEST(Deadlines, WhatIsNoTimeOrNoZoneIsNamed) {
  const auto complaint = [](const char* time, const char* zone) {
    return message_of<BadInput>([&] { read_zoned_time(time, zone); });
  };
  EXPECT_THAT(complaint("2027-03-14 02:30", new_york), HasSubstr("skip"));
  EXPECT_THAT(complaint("01/02/2027", new_york), HasSubstr("is not a time such as"));
  EXPECT_THAT(complaint("2027-02-30 10:00", new_york), HasSubstr("is not a time such as"));
  for (const char* zone : {"Mars/Olympus", "/etc/localtime", "../zoneinfo/UTC", "America", ""}) {
    EXPECT_THAT(complaint("2027-01-01 10:00", zone), HasSubstr("not a time zone")) << zone;
  }
}

class Earning : public ::testing::Test {
 protected:
  void hand_in(int hours_late, std::optional<Verdict> verdict, int score) {
    tries_.push_back(
        {std::ssize(tries_) + 1, due_ + std::chrono::hours(hours_late), verdict, score});
  }
  Earned earned() const { return mark_of(tries_, assignment_, due_); }

  const Moment due_ = read_zoned_time("2027-01-31 14:00", "UTC");
  Assignment assignment_{.zone = "UTC", .late_penalty = 30};
  std::vector<Try> tries_;
};

TEST_F(Earning, TheBestIsTheBestAfterItsPenalty) {
  hand_in(-1, Verdict::wrong_answer, 50);
  hand_in(25, Verdict::accepted, 100);
  EXPECT_EQ(earned().score, 50);
  assignment_.counts_last = true;
  EXPECT_EQ(earned().score, 40);
  EXPECT_EQ(earned().late_days, 2);
  hand_in(200, Verdict::accepted, 100);
  EXPECT_EQ(earned().score, 0);
}

TEST_F(Earning, AJudgeErrorIsPendingOnlyIfItCouldMatter) {
  hand_in(-2, Verdict::judge_error, 0);
  hand_in(1, Verdict::accepted, 100);
  EXPECT_TRUE(earned().pending);
  hand_in(-1, Verdict::accepted, 100);
  hand_in(-1, std::nullopt, 0);
  EXPECT_FALSE(earned().pending);
  assignment_.counts_last = true;
  EXPECT_TRUE(earned().pending);
}

TEST_F(Earning, TryingAgainNeverLowersTheBest) {
  EXPECT_TRUE(rc::check([&] {
    const int before = earned().score;
    hand_in(*rc::gen::inRange(-50, 200), Verdict::wrong_answer, *rc::gen::inRange(0, 100));
    RC_ASSERT(earned().score >= before);
  }));
}

}  // namespace
}  // namespace judge::testing
