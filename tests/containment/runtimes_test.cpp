// Runtimes that ask more of the sandbox than a plain executable does.
#include "tests/containment/arena.hpp"

namespace judge::testing {
namespace {

class Runtimes : public Arena {
 protected:
  void expect_accepted(const std::string& fixture) {
    try {
      enter({fixture});
    } catch (const NotInstalled& missing) {
      GTEST_SKIP() << missing.what();
    }
    const Trial trial = attempt(programs_[fixture], spacious_limits);
    EXPECT_EQ(trial.verdict, Verdict::accepted)
        << trial.outcome.output.read_all() << trial.outcome.errors;
  }

  static constexpr ProblemLimits spacious_limits = {roomy_limits.time, mib(256), mib(1)};
};

TEST_P(Runtimes, Python) { expect_accepted("imports_modules.py"); }

TEST_P(Runtimes, Java) { expect_accepted("Threads.java"); }

TEST_P(Runtimes, Sanitizers) {
  Program clean = programs_.checked("untidy_output");
  // The leak checker needs ptrace, so explanations turn it off too.
  Language language = *clean.language;
  language.environment = {"ASAN_OPTIONS=detect_leaks=0"};
  clean.language = &language;
  const Program faulty = programs_.checked("overruns_an_array");
  enter();
  EXPECT_EQ(attempt(clean, spacious_limits).verdict, Verdict::accepted);
  {
    const Trial trial = attempt(faulty, spacious_limits);
    EXPECT_EQ(trial.verdict, Verdict::runtime_error);
    EXPECT_THAT(trial.outcome.errors, ::testing::ContainsRegex("AddressSanitizer|runtime error"));
  }
  expect_no_trace();
}

IN_EVERY_MODE(Runtimes);

}  // namespace
}  // namespace judge::testing
