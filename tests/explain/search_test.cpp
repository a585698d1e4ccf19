#include "judge/grading/grade.hpp"
#include "judge/problem/spec.hpp"
#include "tests/explain/totals.hpp"

namespace judge::testing {
namespace {

using Search = Totals;

TEST_F(Search, ShrinksToTheLeastInputAndMarksTheDifference) {
  const Explanation found =
      explained(totals_program("if (n > 2 && a[1] >= 7) total++;"), Verdict::wrong_answer);
  const Evidence example = found.example.value();
  EXPECT_EQ(found.kind, "wrong-output");
  EXPECT_EQ(example.input.bytes, "3 0 7 0\n");
  EXPECT_EQ(example.expected.bytes, "7\n");
  EXPECT_EQ(example.actual.bytes, "8\n");
  EXPECT_EQ(example.actual.mark, 0);
  EXPECT_EQ(found.mistake, "");
}

TEST_F(Search, KeepsJustTheTwoCasesThatMatterWhateverTheSecret) {
  const std::string stale = "static long kept; total = kept += total;";
  EXPECT_EQ(failing_input(stale), "1 1\n1 0\n");
  secret_ = "another";
  EXPECT_EQ(failing_input(stale), "1 1\n1 0\n");
}

TEST_F(Search, ShowsOnlyWhatTheValidatorAccepts) {
  here_.files.write("totals/validator.cpp", R"(#include <stdio.h>
    int main() { long n; return scanf("%ld", &n) == 1 && n >= 2 ? 42 : 43; })");
  write_problem({{"validator", "validator.cpp"}, {"tests", "[{name: one, input: 2 1 1}]"}});
  EXPECT_EQ(failing_input("total++;"), "2 0 0\n");
}

TEST_F(Search, GivesTheCheckersReason) {
  here_.files.write("totals/checker.cpp", R"(#include <stdio.h>
    int main() { for (long x; scanf("%ld", &x) == 1;) if (x < 0) { fputs("below zero", stderr); return 43; }
                 return 42; })");
  write_problem({{"checker", "checker.cpp"}});
  const Explanation found = explained(totals_program("total = -total;"), Verdict::wrong_answer);
  EXPECT_EQ(found.example.value().input.bytes, "1 1\n");
  EXPECT_EQ(found.example.value().message, "below zero");
}

TEST_F(Search, WithNoExploreFamilyBorrowsRecipesButNeverOneThatGivesAHiddenTest) {
  write_problem({{"explore", ""}});
  EXPECT_EQ(failing_input("if (n > 1) total++;"), "2 0 0\n");
  write_problem({{"explore", ""}, {"tests", "[{name: fixed, generate: fixed}]"}});
  EXPECT_THAT(failing_input("if (a[0] == 4242) total++;"), ::testing::StartsWith("none: "));
}

TEST_F(Search, FallsBackOnASample) {
  write_problem({{"explore", ""}, {"tests", "[{name: one, input: 1 1}]"}});
  EXPECT_EQ(failing_input("if (total == 110) total++;"), "2 50 60\n");
}

TEST_F(Search, TellsAFaultOfLargeInputsFromOneOfRareCases) {
  const Explanation large =
      explained(totals_program("if (n > 99) total++;"), Verdict::wrong_answer);
  EXPECT_EQ(large.kind, "large-only");
  EXPECT_THAT(large.message, HasSubstr("only on large inputs"));
  EXPECT_FALSE(large.example);
  EXPECT_EQ(large.mistake, "");
  EXPECT_EQ(explained(totals_program("if (a[0] == 4242) total++;"), Verdict::wrong_answer).kind,
            "rare-case");
}

TEST_F(Search, ShowsNoInputThatMightPassWhenRunAgain) {
  const Explanation found =
      explained(totals_program(
                    "unsigned char coin; if (getentropy(&coin, 1) || coin < 32 || n > 99) total++;",
                    "#include <unistd.h>"),
                Verdict::wrong_answer);
  EXPECT_EQ(found.kind, "unsteady");
  EXPECT_FALSE(found.example);
}

TEST_F(Search, ExplainsNothingForARightProgramOrOnceStopped) {
  write_problem();
  const auto workshop = here_.judge().open(read_problem(problem_));
  const Source right = here_.source(totals_program(""));
  EXPECT_FALSE(explain(right, grade(right, *workshop, secret_), *workshop, secret_));

  const Source wrong = here_.source(totals_program("total++;"));
  std::stop_source stop;
  stop.request_stop();
  EXPECT_FALSE(
      explain(wrong, grade(wrong, *workshop, secret_), *workshop, secret_, stop.get_token()));
}

using Hints = Totals;

TEST_F(Hints, GoToAProgramWithTheSameWrongOutputs) {
  const Explanation found =
      explained(totals_program("total = 0; for (int i = 1; i < n; i++) total += a[i];"),
                Verdict::wrong_answer);
  EXPECT_EQ(found.category(), "no_first");
  EXPECT_EQ(found.hint.en, "Add the first.");
  EXPECT_EQ(found.hint.zh, "加上第一个。");
}

TEST_F(Hints, AreWithheldIfOnlyTheFailuresOrOnlyMostOutputsAgree) {
  for (const char* body : {"total += a[0];", "total -= a[0]; if (n == 5 && a[4] == 9) total++;"}) {
    EXPECT_EQ(explained(totals_program(body), Verdict::wrong_answer).mistake, "") << body;
  }
}

TEST_F(Hints, AreWithheldIfTwoKnownMistakesFit) {
  here_.files.write("totals/twin.cpp", totals_program("total += -a[0];"));
  write_problem({{"solutions",
                  "[{file: right.cpp, expect: AC, reference: true}, "
                  "{file: no_first.cpp, expect: WA, hint: One.}, "
                  "{file: twin.cpp, expect: WA, hint: Other.}]"}});
  EXPECT_EQ(explained(totals_program("total -= a[0];"), Verdict::wrong_answer).mistake, "");
}

TEST_F(Hints, AreWithheldIfTheOutputIsAlwaysTheSame) {
  here_.files.write("totals/zero.cpp", totals_program("total = 0;"));
  write_problem({{"solutions",
                  "[{file: right.cpp, expect: AC, reference: true}, "
                  "{file: zero.cpp, expect: WA, hint: Keep the total.}]"}});
  EXPECT_EQ(explained(totals_program("total /= 1000000;"), Verdict::wrong_answer).mistake, "");
}

TEST_F(Hints, ReachAMistakeThatShowsOnlyOnHiddenTests) {
  const Explanation found = explained(
      totals_program("int sum = 0; for (int i = 0; i < n; i++) sum += (int)a[i]; total = sum;"),
      Verdict::wrong_answer);
  EXPECT_EQ(found.mistake, "narrow");
  EXPECT_EQ(found.kind, "integer-overflow");
  EXPECT_EQ(found.line, body_line);
}

using Cost = Totals;

TEST_F(Cost, AHangComesWithItsInput) {
  const Explanation found =
      explained(totals_program("for (volatile int x = n; x > 1;) {}"), Verdict::time_limit);
  EXPECT_EQ(found.kind, "hang");
  EXPECT_THAT(found.example.value().input.bytes, ::testing::MatchesRegex("[2-5]( [0-9])+\n"));
}

TEST_F(Cost, ASlowProgramIsTimedBesideTheReference) {
  const Explanation found =
      explained(totals_program("for (volatile int x = n; x > 99;) {}"), Verdict::time_limit);
  EXPECT_EQ(found.kind, "too-slow");
  EXPECT_THAT(found.message, ::testing::ContainsRegex(
                                 "right on [0-9]+ small inputs. On test large-1 it was stopped "
                                 "after [0-9]+ ms, where the reference takes"));
  EXPECT_FALSE(found.example);
}

TEST_F(Cost, EndlessRecursionIsNamed) {
  const Explanation found =
      explained(totals_program("total = down(n);",
                               "long down(long n) { volatile long x = n; return x < 0 ? 0 : "
                               "down(x + 1) * x + x; }"),
                Verdict::memory_limit);
  EXPECT_EQ(found.kind, "endless-recursion");
  EXPECT_TRUE(found.example);
}

}  // namespace
}  // namespace judge::testing
