#include "judge/grading/grade.hpp"

#include "judge/problem/spec.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;

class Grade : public ::testing::Test {
 protected:
  Result graded(const std::string& text, const GradeOptions& options = {}) {
    if (problem_.empty()) problem_ = write_sum_problem(here_.files);
    const auto workshop = here_.judge().open(read_problem(problem_));
    return grade(here_.source(text), *workshop, "secret", options);
  }

  static Words outline(const Result& result) {
    Words lines;
    for (const TestResult& test : result.tests) {
      lines.push_back(test.name + " " + code_of(test.verdict));
    }
    return lines;
  }

  void use_checker(const std::string& body) {
    here_.files.write("sum/checker.cpp",
                      "#include <stdio.h>\n#include <stdlib.h>\nint main() {" + body + "}");
    problem_ = write_sum_problem(here_.files, {{"checker", "checker.cpp"}});
  }

  Installation here_;
  fs::path problem_;
};

TEST_F(Grade, AcceptsARightProgramOnEveryTest) {
  const Result result = graded(right_sum);
  EXPECT_EQ(result.verdict, Verdict::accepted);
  EXPECT_EQ(result.score, 100);
  EXPECT_EQ(result.tests.size(), 6);
  EXPECT_GT(result.memory, kib(100));
  EXPECT_THAT(result.toolchain, HasSubstr("-O2 -std=gnu++17"));
}

TEST_F(Grade, TheFirstFailureInOrderDecidesThoughALaterOneComesSooner) {
  here_.settings.slots = 4;
  const Result result = graded(sum_program(
      R"(if (a == 0) { usleep(300000); puts("1"); } else if (a == 1) puts("3"); else abort();)",
      "#include <unistd.h>"));
  EXPECT_EQ(result.verdict, Verdict::wrong_answer);
  EXPECT_THAT(outline(result), ElementsAre("sample-1 AC", "zero WA"));
  EXPECT_EQ(result.score, 0);
}

TEST_F(Grade, RunsEveryTestWhenAsked) {
  const Result result = graded(sum_program(R"(if (a < 0) abort(); printf("%ld", a + b + !a);)"),
                               {.run_every_test = true});
  EXPECT_EQ(result.verdict, Verdict::wrong_answer);
  EXPECT_THAT(outline(result), ElementsAre("sample-1 AC", "zero WA", "random-1 AC", "random-2 AC",
                                           "random-3 AC", "negative RE"));
}

TEST_F(Grade, ScoresTheGroupsThatPassInFull) {
  problem_ = write_sum_problem(
      here_.files, {{"groups", "{signed: 3, large: 1}"},
                    {"tests",
                     "[{name: negative, input: -5 3, group: signed}, {name: zero, input: 0 0, "
                     "group: signed}, {name: big, generate: random, group: large}]"}});
  const Result result = graded(sum_program(R"(printf("%ld", labs(a) + b);)"));
  EXPECT_EQ(result.verdict, Verdict::wrong_answer);
  EXPECT_EQ(result.score, 25);
  EXPECT_THAT(outline(result), ElementsAre("sample-1 AC", "negative WA", "big AC"));
}

TEST_F(Grade, AStrayReadGetsTheVerdictThatAPlainLinkGivesIt) {
  const auto reading_at = [](const std::string& index) {
    return sum_program(
        "volatile int at = " + index + R"(; sink = cells[at]; printf("%ld", a + b);)",
        "volatile int sink, cells[1000];");
  };
  here_.judge().toolchain().prepare_for(here_.source(right_sum));
  EXPECT_EQ(graded(reading_at("-1")).verdict, Verdict::accepted);
  EXPECT_EQ(graded(reading_at("-50000")).verdict, Verdict::runtime_error);

  problem_ = write_sum_problem(here_.files);
  here_.files.write("sum/reference.cpp", reading_at("-2"));
  EXPECT_EQ(graded(right_sum).verdict, Verdict::accepted);
}

TEST_F(Grade, ACompileErrorRunsNothing) {
  const Result result = graded("int main() { return missing; }");
  EXPECT_EQ(result.verdict, Verdict::compile_error);
  EXPECT_THAT(result.compiler_output, HasSubstr("main.cpp:1:21: error"));
  EXPECT_TRUE(result.tests.empty());
}

TEST_F(Grade, TheOutputLimitLeavesRoomForTheAnswer) {
  const std::string long_answer = sum_program("for (int i = 0; i < 400000; ++i) puts(\"12345\");");
  problem_ = write_sum_problem(here_.files, {{"tests", "[{name: zero, input: 0 0}]"}});
  here_.files.write("sum/reference.cpp", long_answer);
  EXPECT_EQ(graded(long_answer).verdict, Verdict::accepted);
}

TEST_F(Grade, ACheckerDecidesAndGivesItsReason) {
  use_checker(R"(long x; if (scanf("%ld", &x) == 1 && x % 2 == 1) return 42;
                 fputs("even", stderr); return 43;)");
  EXPECT_EQ(graded(sum_program(R"(puts("7");)")).verdict, Verdict::accepted);
  const Result result = graded(sum_program(R"(puts("8");)"));
  EXPECT_EQ(result.verdict, Verdict::wrong_answer);
  EXPECT_EQ(result.tests.at(0).evidence.value().message, "even");
}

TEST_F(Grade, ACheckerThatFailsIsNamedAndIsNeverTheLearnersFault) {
  for (const char* body : {"abort();", "return 0;", "for (;;) puts(\"x\");", "not C++"}) {
    use_checker(body);
    const Result result = graded(right_sum);
    EXPECT_EQ(result.verdict, Verdict::judge_error) << body;
    EXPECT_THAT(result.fault, HasSubstr("the checker")) << body;
  }
}

TEST_F(Grade, SoIsAGeneratorValidatorOrReference) {
  for (const std::string role : {"generator", "validator", "reference"}) {
    for (const char* text : {"int main() { return 7; }", "broken", ""}) {
      problem_ = write_sum_problem(here_.files);
      here_.files.write("sum/" + role + ".cpp", text);
      const Result result = graded(right_sum);
      EXPECT_EQ(result.verdict, Verdict::judge_error) << role << text;
      EXPECT_THAT(result.fault, HasSubstr("the " + role)) << text;
    }
  }
}

TEST_F(Grade, SoIsAReferenceThatDisagreesWithASample) {
  problem_ = write_sum_problem(here_.files);
  here_.files.write("sum/reference.cpp", sum_program(R"(printf("%ld", a - b);)"));
  const Result result = graded(right_sum);
  EXPECT_EQ(result.verdict, Verdict::judge_error);
  EXPECT_THAT(result.fault, HasSubstr("the reference disagrees with 1.ans"));
}

TEST_F(Grade, ADamagedTestIsRebuiltAndIsNoVerdict) {
  here_.settings.cache = here_.files.path() / "cache";
  problem_ = write_sum_problem(here_.files, {{"tests", "[{name: a, input: 40 2}]"}});
  ASSERT_EQ(graded(right_sum).verdict, Verdict::accepted);
  for (const std::string& file : expand_patterns({here_.settings.cache / "tests/*"})) {
    if (content_of(file) == "42\n") write_file(file, "43\n");
  }
  EXPECT_THAT(message_of<std::runtime_error>([&] { graded(right_sum); }), HasSubstr("damaged"));
  EXPECT_EQ(graded(right_sum).verdict, Verdict::accepted);
}

}  // namespace
}  // namespace judge::testing
