#include "judge/store/submissions.hpp"

#include "judge/store/seeds.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;

class Submissions : public ::testing::Test {
 protected:
  Id add(const std::string& student, const std::string& problem, const Result& result,
         Moment moment = now()) {
    const Id id = add_submission(
        database_,
        {.student = student, .problem = problem, .source = source_, .submitted_at = moment});
    add_judging(database_, id, result);
    return id;
  }

  std::vector<Id> listed(const HistoryFilter& filter) {
    std::vector<Id> ids;
    list_history(database_, filter, [&](const Summary& row) { ids.push_back(row.id); });
    return ids;
  }

  Installation here_;
  Database& database_ = here_.judge().database();
  const Source source_ = {"cpp",
                          "gnu++17",
                          {{"a.cpp", std::string("\xff\xfe"
                                                 "a\0",
                                                 4)}}};
  const Result accepted_ = {.verdict = Verdict::accepted, .score = 100, .test_set = "old"};
  const Result wrong_ = {.verdict = Verdict::wrong_answer};
};

TEST_F(Submissions, ComeBackByteForByte) {
  Result result = wrong_;
  const Evidence evidence = {.message = "differs",
                             .actual = {std::string("\0\xff", 2), 7, 1, true}};
  result.tests = {{.name = "one", .time = 1234us, .memory = kib(5), .attempts = 2},
                  {.name = "two", .verdict = Verdict::wrong_answer, .evidence = evidence}};
  const Record record =
      find_record(database_, add("x'); DROP TABLE students; --", "p", result)).value();
  EXPECT_EQ(record.submission.student, "x'); DROP TABLE students; --");
  EXPECT_EQ(record.submission.source.files.at(0).bytes, source_.files[0].bytes);
  const std::vector<TestResult>& tests = record.judging.value().result.tests;
  ASSERT_EQ(tests.size(), 2);
  EXPECT_EQ(tests[0].time, 1234us);
  EXPECT_EQ(tests[0].attempts, 2);
  EXPECT_FALSE(tests[0].evidence);
  EXPECT_EQ(tests[1].evidence.value().actual.bytes, evidence.actual.bytes);
  EXPECT_EQ(tests[1].evidence.value().actual.first_line, 7);
  EXPECT_FALSE(find_record(database_, 99));
}

TEST_F(Submissions, ALaterJudgingAddsAndNeverOverwrites) {
  const Id id = add("mei", "p", accepted_);
  add_judging(database_, id, {.verdict = Verdict::compile_error});
  const Record record = find_record(database_, id).value();
  EXPECT_EQ(record.judging.value().result.verdict, Verdict::compile_error);
  EXPECT_EQ(record.earlier.at(0).result.test_set, "old");
  EXPECT_EQ(standings_of(database_, "mei").at("p").best_score, 0);
}

TEST_F(Submissions, AreListedNewestFirstAndFiltered) {
  add("mei", "p", accepted_, now() - 48h);
  add("mei", "q", wrong_);
  add("bo", "p", wrong_);
  EXPECT_THAT(listed({}), ElementsAre(3, 2, 1));
  EXPECT_THAT(listed({.student = "mei"}), ElementsAre(2, 1));
  EXPECT_THAT(listed({.problem = "p", .verdict = Verdict::wrong_answer}), ElementsAre(3));
  EXPECT_THAT(listed({.since = now() - 24h}), ElementsAre(3, 2));
  EXPECT_THAT(listed({.limit = 1}), ElementsAre(3));
}

TEST_F(Submissions, OurOwnFailureIsNotAnAttempt) {
  add("mei", "p", wrong_);
  add("mei", "p", {.verdict = Verdict::judge_error});
  EXPECT_EQ(standings_of(database_, "mei").at("p").attempts, 1);
}

TEST_F(Submissions, TheSeedIsMadeOnceAndAReplacedOneIsKept) {
  const std::string first = current_seed(database_);
  EXPECT_EQ(current_seed(*here_.judge().connect()), first);
  EXPECT_NE(current_seed(Installation().judge().database()), first);
  set_seed(database_, "shared");
  set_seed(database_, "shared");
  EXPECT_THAT(all_seeds(database_), ElementsAre("shared", first));
}

}  // namespace
}  // namespace judge::testing
