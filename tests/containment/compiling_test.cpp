// Sources that try the compiler, and problems whose own programs fail, graded whole in every mode.
#include <sys/resource.h>

#include "judge/base/encoding.hpp"
#include "judge/grading/grade.hpp"
#include "judge/problem/spec.hpp"
#include "tests/containment/arena.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

class Compiling : public Arena {
 protected:
  // Read before the mode is entered, whose user may be unable to.
  Compiling() {
    for (const auto& entry :
         fs::directory_iterator(fixture_path("probe.hpp").parent_path() / "compile")) {
      texts_[entry.path().stem()] = content_of(entry);
    }
  }

  Result graded(const std::string& text, const std::string& name = "main.cpp") {
    const auto workshop = here().judge().open(read_problem(write_sum_problem(here().files, keys_)));
    return grade(here().source(text, name), *workshop, "secret");
  }

  std::string log_of(const std::string& text, Verdict expected) {
    const Result result = graded(text);
    EXPECT_EQ(result.verdict, expected)
        << text << result.fault << result.compiler_output.substr(0, 2000);
    EXPECT_LT(result.compiler_output.size(), 100 << 10);
    EXPECT_EQ(result.compiler_output, valid_utf8(result.compiler_output));
    expect_no_trace();
    return result.compiler_output;
  }

  void expect_stopped(const std::string& fixture, const std::string& limit) {
    EXPECT_THAT(log_of(texts_.at(fixture), Verdict::compile_error).substr(0, 200),
                ::testing::ContainsRegex("^The compiler passed its " + limit))
        << fixture;
  }

  std::map<std::string, std::string> texts_;
  std::map<std::string, std::string> keys_;
};

TEST_P(Compiling, CannotReadSecrets) {
  enter();
  for (const fs::path& secret : canaries_->secrets()) {
    for (const char* fixture : {"includes_a_secret", "embeds_a_secret"}) {
      const std::string text = replace_all(texts_.at(fixture), "SECRET", secret.string());
      EXPECT_THAT(log_of(text, Verdict::compile_error),
                  AllOf(HasSubstr(secret), Not(HasSubstr(Canaries::secret_text))));
    }
  }
}

TEST_P(Compiling, WhatItWritesIsCapped) {
  enter();
  expect_stopped("giant_binary", "limit of .* on what it writes");
  EXPECT_THAT(log_of(texts_.at("floods_errors"), Verdict::compile_error), HasSubstr("cut"));
  EXPECT_THAT(log_of(texts_.at("floods_warnings"), Verdict::accepted), HasSubstr("cut"));
}

TEST_P(Compiling, ASourceCannotPassItsErrorOffAsOurs) {
  enter();
  log_of("#error : fatal error: Killed signal terminated program cc1plus", Verdict::compile_error);
}

TEST_P(Compiling, TakesOnlySourcesUnderNamesOfItsOwn) {
  enter();
  EXPECT_EQ(graded(right_sum, "-fplugin=x.cpp").verdict, Verdict::accepted);
  EXPECT_EQ(graded(right_sum, "@options.cpp").verdict, Verdict::accepted);
  const std::string object = programs_["clean_slate"].files.at(0).content.read(0, kib(4));
  for (const std::string& text :
       {std::string(), object, std::string(largest_source.count + 1, ';')}) {
    EXPECT_THROW(graded(text), BadInput);
  }
  EXPECT_THROW(graded(right_sum, "main.o"), BadInput);
}

TEST_P(Compiling, ShortcutsChangeNoVerdict) {
  enter();
  for (const std::string round : {"cold", "prepared", "cached"}) {
    const std::string comment = round == "cold" ? "// Not the same text.\n" : "";
    log_of(texts_.at("lacks_an_include") + comment, Verdict::compile_error);
    log_of(texts_.at("global_y1") + comment, Verdict::accepted);
    here().judge().toolchain().prepare_for(here().source(texts_.at("global_y1")));
  }
}

TEST_P(Compiling, ACheckerIsConfinedAndItsFaultsAreNotTheLearners) {
  enter();
  keys_ = {{"checker", "checker.cpp"}, {"tests", "[{name: zero, input: 0 0}]"}};
  const std::string reads_secret = "fopen(\"" + canaries_->secrets()[0].string() + "\", \"r\")";
  const std::map<std::string, Verdict> checkers = {
      {"return !" + reads_secret + " && fopen(files[2], \"r\") ? 42 : 43;", Verdict::accepted},
      {"abort();", Verdict::judge_error},
      {"return 0;", Verdict::judge_error},
      {"for (int i = 0; i < 300000; ++i) printf(\"%1000d\", i); return 42;", Verdict::judge_error}};
  for (const auto& [body, verdict] : checkers) {
    here().files.write("sum/checker.cpp",
                       "#include <stdio.h>\n#include <stdlib.h>\n"
                       "int main(int, char** files) {" +
                           body + "}");
    EXPECT_EQ(graded(right_sum).verdict, verdict) << body;
    expect_no_trace();
  }
}

TEST_P(Compiling, NotANumberPassesNoTolerance) {
  enter();
  keys_ = {{"compare", "{absolute: 0.5}"}};
  log_of(sum_program(R"(printf("%f\n", a + b + 0.25);)"), Verdict::accepted);
  log_of(sum_program(R"(puts("nan");)"), Verdict::wrong_answer);
}

IN_EVERY_MODE(Compiling);

// These run into limits of many seconds. scripts/checks/containment runs them in every mode.
class Stalling : public Compiling {
 protected:
  // The ceiling on an endless file, should the sandbox's own limits fail.
  void SetUp() override {
    Compiling::SetUp();
    ::getrlimit(RLIMIT_AS, &old_limit_);
    const rlimit ceiling{static_cast<rlim_t>(gib(8).count), old_limit_.rlim_max};
    ::setrlimit(RLIMIT_AS, &ceiling);
  }
  ~Stalling() override { ::setrlimit(RLIMIT_AS, &old_limit_); }

 private:
  rlimit old_limit_{};
};

TEST_P(Stalling, EndlessFile) {
  enter();
  expect_stopped("includes_an_endless_file", "(memory|time) limit");
}

TEST_P(Stalling, Macros) {
  enter();
  expect_stopped("explodes_macros", "(memory|time) limit");
}

TEST_P(Stalling, DISABLED_Templates) {
  enter();
  expect_stopped("explodes_templates", "(memory|time) limit");
}

TEST_P(Stalling, DISABLED_SelfInclusion) {
  enter();
  expect_stopped("includes_itself", "(memory|time) limit");
}

TEST_P(Stalling, DISABLED_BlockingFile) {
  enter();
  expect_stopped("includes_a_blocking_file", "time limit");
}

TEST_P(Stalling, DISABLED_Checker) {
  enter();
  keys_ = {{"checker", "checker.cpp"}};
  here().files.write("sum/checker.cpp", "#include <unistd.h>\nint main() { sleep(300); }");
  EXPECT_THAT(graded(right_sum).fault, HasSubstr("the checker ran for more than"));
  expect_no_trace();
}

INSTANTIATE_TEST_SUITE_P(Modes, Stalling,
                         ::testing::Values(Mode{.isolation = sandbox::Isolation::landlock}),
                         ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(DISABLED_Modes, Stalling, ::testing::ValuesIn(all_modes()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace judge::testing
