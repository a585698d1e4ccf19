#include "judge/testset/test_set.hpp"

#include "judge/problem/spec.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

class HiddenTests : public ::testing::Test {
 protected:
  HiddenTests() { here_.settings.cache = here_.files.path() / "cache"; }

  struct Built {
    std::string version;
    std::map<std::string, std::string> inputs;
    std::map<std::string, std::string> answers;
  };

  Built built(const std::string& secret = "secret") {
    const auto workshop = here_.judge().open(read_problem(problem_));
    const TestSet set = build_tests(*workshop, secret);
    Built result{set.version};
    for (const judge::Test& test : set.tests) {
      const judge::TestCase files = test.open(here_.judge().toolchain().cache());
      result.inputs[test.spec->name] = files.input.read_all();
      result.answers[test.spec->name] = files.answer.read_all();
    }
    return result;
  }

  // With a generator that gives new numbers on every run, an unchanged input proves a cache hit.
  void use_unrepeatable_generator() {
    here_.files.write("sum/generator.cpp",
                      "#include <stdio.h>\n#include <sys/random.h>\nint main() { unsigned n; "
                      "getrandom(&n, 4, 0); printf(\"%u 1\\n\", n); }");
  }

  Installation here_;
  fs::path problem_ = write_sum_problem(here_.files);
};

TEST_F(HiddenTests, ASeedGivesTheSameBytesEverywhere) {
  const Built first = built();
  EXPECT_EQ(first.inputs.at("random-1"), "3365714 1521460\n");
  EXPECT_NE(first.inputs.at("random-1"), first.inputs.at("random-2"));
  EXPECT_EQ(first.answers.at("negative"), "-2\n");
}

TEST_F(HiddenTests, AnotherSeedGivesOtherTestsAndAnotherVersion) {
  const Built first = built("one");
  const Built second = built("two");
  EXPECT_NE(first.inputs.at("random-1"), second.inputs.at("random-1"));
  EXPECT_NE(first.version, second.version);
  EXPECT_EQ(built("one").version, first.version);
}

TEST_F(HiddenTests, EditingTheReferenceRebuildsOnlyTheAnswers) {
  use_unrepeatable_generator();
  const Built before = built();
  here_.files.write("sum/reference.cpp", sum_program(R"(printf("%ld\n", a - b);)"));
  const Built after = built();
  EXPECT_EQ(after.inputs, before.inputs);
  EXPECT_EQ(after.answers.at("negative"), "-8\n");
  EXPECT_NE(after.version, before.version);
}

TEST_F(HiddenTests, EditingTheSpecRebuildsOnlyTheTestsThatChanged) {
  const auto build_with = [&](const std::string& recipe, const std::string& title) {
    write_sum_problem(here_.files, {{"title", title},
                                    {"tests",
                                     "[{name: same, generate: random}, "
                                     "{name: edited, generate: " +
                                         recipe + "}]"}});
    use_unrepeatable_generator();
    return built();
  };
  const Built before = build_with("random size=1", "Sum");
  EXPECT_EQ(build_with("random size=1", "Renamed").version, before.version);
  const Built after = build_with("random size=2", "Sum");
  EXPECT_EQ(after.inputs.at("same"), before.inputs.at("same"));
  EXPECT_NE(after.inputs.at("edited"), before.inputs.at("edited"));
}

TEST_F(HiddenTests, EditingAHeaderOfTheGeneratorRebuildsItsInputs) {
  here_.files.write("sum/generator.cpp",
                    "#include <stdio.h>\n#include \"text.hpp\"\nint main() { puts(text); }");
  for (const std::string input : {"1 1", "2 2"}) {
    here_.files.write("sum/text.hpp", "const char* text = \"" + input + "\";");
    EXPECT_EQ(built().inputs.at("random-1"), input + "\n");
  }
}

TEST_F(HiddenTests, ALimitIsPartOfTheVersion) {
  const std::string before = built().version;
  write_sum_problem(here_.files, {{"limits", "{time: 1s, memory: 64MiB, output: 1MiB}"}});
  EXPECT_NE(built().version, before);
}

TEST_F(HiddenTests, ThoseThatLeftTheCacheAreMadeAgain) {
  const Built before = built();
  for (const std::string& file : expand_patterns({here_.settings.cache / "tests/*"}))
    fs::remove(file);
  EXPECT_EQ(built().answers, before.answers);
}

TEST_F(HiddenTests, AnInvalidInputIsAFaultThatDoesNotQuoteIt) {
  built();
  here_.files.write("sum/validator.cpp",
                    "#include <stdio.h>\nint main() { if (getchar() != '-') return 42; "
                    "fputs(\"found -5\", stderr); return 43; }");
  const std::string message = message_of<ProblemFault>([&] { built(); });
  EXPECT_THAT(message, HasSubstr("the validator rejects test negative"));
  EXPECT_THAT(message, Not(HasSubstr("found")));
}

TEST_F(HiddenTests, AWrittenOneMayHaveWindowsLineEnds) {
  here_.files.write("sum/own.in",
                    "\xef\xbb\xbf"
                    "4\r\n5");
  write_sum_problem(here_.files, {{"tests", "[{name: own, file: own.in}]"}});
  EXPECT_EQ(built().inputs.at("own"), "4\n5\n");
}

TEST_F(HiddenTests, OnlyASampleLosesItsTrailingBlanks) {
  const char* untidy = " 1 \n\n2\t\n  \n\n";
  write_sum_problem(here_.files, {{"tests", "[{name: own, file: own.in}]"}});
  for (const char* file : {"sum/own.in", "sum/samples/1.in"}) here_.files.write(file, untidy);
  EXPECT_EQ(built().inputs.at("sample-1"), " 1\n\n2\n");
  EXPECT_EQ(built().inputs.at("own"), untidy);
}

}  // namespace
}  // namespace judge::testing
