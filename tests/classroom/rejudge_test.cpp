#include "judge/service/rejudge.hpp"

#include "judge/store/seeds.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

// Submission 1 is right. Submission 2 is accepted until the test `42 0` is added.
class Rejudging : public ::testing::Test {
 protected:
  Rejudging() {
    set_tests("[{name: zero, input: '0 0'}]");
    here_.files.write("right.cpp", right_sum);
    here_.files.write("lucky.cpp", sum_program(R"(printf("%ld\n", a == 42 ? 0 : a + b);)"));
    EXPECT_EQ(here_.run({"grade", "./sum", "right.cpp"}).status, 0);
    EXPECT_EQ(here_.run({"grade", "./sum", "lucky.cpp"}).status, 0);
    set_tests("[{name: zero, input: '0 0'}, {name: new, input: '42 0'}]");
  }

  void set_tests(const std::string& tests) { write_sum_problem(here_.files, {{"tests", tests}}); }
  Json json(const Words& words) { return Json::parse(here_.run(words + Words{"--json"}).output); }
  Database& database() { return here_.judge().database(); }

  Installation here_;
};

TEST_F(Rejudging, APreviewChangesNothingUntilItIsApplied) {
  EXPECT_THAT(here_.run({"rejudge", "--stale"}).output, HasSubstr("1 of 2 results would change"));
  Json lucky = json({"history", "2"});
  EXPECT_EQ(lucky["verdict"], "AC");
  EXPECT_EQ(lucky["stale"], true);
  EXPECT_EQ(lucky["earlier"].size(), 0);
  EXPECT_THAT(here_.run({"history"}).output, HasSubstr("stale"));

  EXPECT_EQ(json({"rejudge", "--apply", "1"})["submissions"][1]["changes"], true);
  lucky = json({"history", "2"});
  EXPECT_EQ(lucky["verdict"], "WA");
  EXPECT_EQ(lucky["score"], 0);
  EXPECT_EQ(lucky["earlier"][0]["verdict"], "AC");
  EXPECT_THAT(here_.run({"history"}).output, Not(HasSubstr("stale")));
  EXPECT_EQ(here_.run({"rejudge", "--stale"}).output, "No submissions match.\n");
  EXPECT_THAT(here_.run({"rejudge", "--apply", "1"}).errors, HasSubstr("applied already"));
}

TEST_F(Rejudging, ADiscardedOneLeavesNoTrace) {
  here_.run({"rejudge", "2"});
  EXPECT_THAT(here_.run({"rejudge"}).errors, HasSubstr("Open rejudges: 1"));
  here_.run({"rejudge", "--discard", "1"});
  const Record record = find_record(database(), 2).value();
  EXPECT_EQ(record.judging->result.verdict, Verdict::accepted);
  EXPECT_TRUE(record.earlier.empty());
}

TEST_F(Rejudging, AFailureOfOursReplacesNoVerdict) {
  fs::remove_all(here_.files.path() / "sum");
  EXPECT_EQ(here_.run({"rejudge", "--all"}).status, 3);
  EXPECT_THAT(here_.run({"rejudge", "--apply", "1"}).output, HasSubstr("left as it is"));
  EXPECT_EQ(json({"history", "1"})["verdict"], "AC");
}

TEST_F(Rejudging, AQueueMayDriveItAndRepeatAJob) {
  const Id id = open_rejudge(database(), {1, 2});
  const Result broken{.verdict = Verdict::compile_error};
  EXPECT_TRUE(propose_judging(database(), id, 1, broken));
  EXPECT_FALSE(propose_judging(database(), id, 1, broken));
  EXPECT_THAT(message_of<BadInput>([&] { apply_rejudge(database(), id); }),
              HasSubstr("yet to grade 1 submission"));
  EXPECT_EQ(json({"rejudge", "--show", "1"})["submissions"][1]["after"]["verdict"], "WA");

  add_judging(database(), 2, {.verdict = Verdict::time_limit});
  EXPECT_TRUE(apply_rejudge(database(), id).items[1].overtaken);
  EXPECT_EQ(json({"history", "1"})["verdict"], "CE");
  EXPECT_EQ(json({"history", "2"})["verdict"], "TLE");
}

TEST_F(Rejudging, ANewSeedMakesResultsStale) {
  EXPECT_FALSE(find_record(database(), 1)->stale);
  set_seed(database(), "another");
  EXPECT_TRUE(find_record(database(), 1)->stale);
}

}  // namespace
}  // namespace judge::testing
