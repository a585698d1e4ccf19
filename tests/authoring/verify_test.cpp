// Each rule, on a problem that is broken on purpose.
#include <set>

#include "judge/service/json.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

constexpr const char* kit_validator = R"(#include "kit/validator.hpp"
int main(int argc, char** argv) {
  return kit::validate(argc, argv, [](kit::Validator& in) {
    in.integer("a", -5, 9999999);
    in.space();
    in.integer("b", 0, 9999999);
    in.newline();
  });
})";

// Spends that much CPU time on the sample, however fast the machine is.
std::string sum_taking(int milliseconds) {
  return sum_program("while (a == 1 && clock() < CLOCKS_PER_SEC / 1000 * " +
                         std::to_string(milliseconds) + R"() {} printf("%ld\n", a + b);)",
                     "#include <time.h>");
}

class Verify : public ::testing::Test {
 protected:
  void write(const std::string& name, const std::string& text) { files_[name] = text; }

  void add_solution(const std::string& name, const std::string& rest, const std::string& text) {
    write(name, text);
    solutions_ += "\n  - {file: " + name + ", " + rest + "}";
  }

  void write_problem() {
    keys_.insert({"solutions", solutions_});
    keys_.insert({"validator", ""});
    write_sum_problem(here_.files, keys_);
    for (const auto& [name, text] : files_) here_.files.write("sum/" + name, text);
  }

  void use_validator(const std::string& text) {
    keys_["validator"] = "validator.cpp";
    write("validator.cpp", text);
  }

  /// The rules that are broken.
  std::set<std::string> broken(const Words& options = {}) {
    write_problem();
    const Ended ended = here_.run(Words{"verify", "./sum", "--json", "--seed", "one"} + options);
    report_ = Json::parse(ended.output).at(0);
    std::set<std::string> rules;
    for (const Json& finding : report_["findings"]) {
      if (finding["severity"] == "fault") rules.insert(finding["rule"]);
    }
    EXPECT_EQ(ended.status, rules.empty() ? 0 : 1) << ended.errors;
    EXPECT_EQ(report_["passed"], rules.empty());
    return rules;
  }

  /// A line for each finding of the rule, with its detail.
  std::string said(const std::string& rule) const {
    std::string text;
    for (const Json& finding : report_["findings"]) {
      if (finding["rule"] != rule) continue;
      text += fs::path(finding["file"]).filename().string() + ":" + finding["line"].dump() + ": " +
              finding["message"].get<std::string>() + " " + finding["detail"].get<std::string>() +
              "\n";
    }
    return text;
  }

  Installation here_;
  std::map<std::string, std::string> keys_;
  std::map<std::string, std::string> files_;
  std::string solutions_ = "\n  - {file: reference.cpp, expect: AC, reference: true}";
  Json report_;
};

TEST_F(Verify, PassesABareProblemButWarnsOfWhatItLacks) {
  EXPECT_THAT(broken(), IsEmpty());
  EXPECT_THAT(said("coverage"), HasSubstr("without a `validator`"));
  EXPECT_THAT(said("coverage"), HasSubstr("without a second right solution"));
}

TEST_F(Verify, ReportsEveryFaultOfTheSpec) {
  keys_ = {{"limits", "{time: soon, memory: 64MiB}"}, {"titel", "Sum"}};
  EXPECT_THAT(broken(), ElementsAre("spec"));
  EXPECT_THAT(said("spec"), HasSubstr("problem.yaml:2: limits.time"));
  EXPECT_THAT(said("spec"), HasSubstr("titel"));
}

TEST_F(Verify, ReportsUnrelatedFaultsInOneRun) {
  write("statement.en.md", "Print the sum.\n\nAt most {{most}}.\n");
  write("samples/1.ans", "4\n");
  add_solution("same.cpp", "expect: WA", right_sum);
  EXPECT_THAT(broken(), ElementsAre("sample", "statement", "verdict"));
  EXPECT_THAT(said("statement"), HasSubstr("statement.en.md:3"));
  EXPECT_THAT(said("sample"), HasSubstr("1.ans"));
  EXPECT_THAT(said("verdict"), HasSubstr("same.cpp should get WA, but gets AC on every test"));
}

TEST_F(Verify, NamesEachToolThatFails) {
  write("generator.cpp", "int main() { return 7; }");
  keys_["checker"] = "checker.cpp";
  write("checker.cpp", "not C++");
  EXPECT_THAT(broken(), ElementsAre("checker", "generator"));
  EXPECT_THAT(said("generator"), HasSubstr("exited with status 7 on test random-3"));
  EXPECT_EQ(
      split(said("checker"), '\n').at(0).find("checker.cpp:null: the checker does not compile"), 0);
}

TEST_F(Verify, NamesEveryInvalidTest) {
  use_validator(kit_validator);
  keys_["tests"] = "\n  - {name: low, input: -6 0}\n  - {name: wide, input: '1  2'}";
  add_solution("caught_by_low.cpp", "expect: WA", sum_program(R"(printf("%ld\n", labs(a) + b);)"));
  EXPECT_THAT(broken(), ElementsAre("input"));
  EXPECT_THAT(said("input"), HasSubstr("rejects test low line 1: expected a"));
  EXPECT_THAT(said("input"), HasSubstr("rejects test wide"));
}

TEST_F(Verify, NamesEachBoundThatNoTestReaches) {
  use_validator(kit_validator);
  keys_["tests"] = "[{name: ends, input: -5 9999999}, {name: high, input: 9999999 1}]";
  EXPECT_THAT(broken(), ElementsAre("bounds"));
  EXPECT_EQ(said("bounds"), "validator.cpp:6: no test reaches the lower bound of b \n");
}

TEST_F(Verify, RefusesAValidatorOrCheckerThatAcceptsAnything) {
  use_validator("int main() { return 42; }");
  keys_["checker"] = "validator.cpp";
  EXPECT_THAT(broken(), ElementsAre("strictness"));
  EXPECT_THAT(said("strictness"), HasSubstr("the validator finds no fault"));
  EXPECT_THAT(said("strictness"), HasSubstr("the checker accepts rubbish"));
}

TEST_F(Verify, CatchesAGeneratorThatReadsTheClock) {
  write("generator.cpp",
        "#include <stdio.h>\n#include <time.h>\nint main() { printf(\"%ld 1\\n\", time(0)); }");
  EXPECT_THAT(broken(), ElementsAre("repeatable"));
}

TEST_F(Verify, ComparesRightSolutionsOnSmallInputs) {
  keys_["explore"] = "[small]";
  add_solution("rare.cpp", "expect: AC, small_only: true",
               sum_program(R"(printf("%ld\n", a + b + (a % 20 == 0));)"));
  EXPECT_THAT(broken(), ElementsAre("agreement"));
  EXPECT_THAT(said("agreement"), ::testing::ContainsRegex("Input:\n[0-9]+[02468]0 "));
  EXPECT_EQ(report_["small_inputs"], 400);
}

TEST_F(Verify, RefusesLargeExploreInputs) {
  keys_["explore"] = "[huge]";
  keys_["tests"] = "[{name: zero, input: 0 0}]";
  write("generator.cpp", "#include <stdio.h>\nint main() { printf(\"%99999d 1\\n\", 1); }");
  EXPECT_THAT(broken(), ElementsAre("explore"));
}

TEST_F(Verify, HoldsEachSolutionToItsVerdict) {
  add_solution("crash.cpp", "expect: [WA, TLE]", sum_program("abort();"));
  add_solution("either.cpp", "expect: [WA, RE]", sum_program("abort();"));
  add_solution("typo.cpp", "expect: WA", "int main() { typo }");
  add_solution("meant.cpp", "expect: CE", "int main() { typo }");
  EXPECT_THAT(broken(), ElementsAre("verdict"));
  EXPECT_THAT(said("verdict"),
              HasSubstr("crash.cpp should get WA or TLE, but gets RE on test sample-1"));
  EXPECT_THAT(said("verdict"), HasSubstr("typo.cpp does not compile"));
  EXPECT_THAT(said("verdict"), Not(::testing::ContainsRegex("either|meant")));
}

TEST_F(Verify, WantsAWideMarginOnBothSidesOfTheLimit) {
  add_solution("close.cpp", "expect: AC", sum_taking(270));
  add_solution("barely.cpp", "expect: TLE", sum_taking(620));
  add_solution("endless.cpp", "expect: TLE", sum_taking(100000));
  EXPECT_THAT(broken(), ElementsAre("margin"));
  EXPECT_THAT(said("margin"), ::testing::ContainsRegex("close.cpp takes .* more than half"));
  EXPECT_THAT(said("margin"), ::testing::ContainsRegex("barely.cpp takes .* one and a half"));
  EXPECT_THAT(said("margin"), Not(HasSubstr("endless")));
  EXPECT_THAT(broken({"--skip", "margin"}), IsEmpty());
}

TEST_F(Verify, MoreSeedsShowAMistakeThatIsCaughtByLuck) {
  keys_["tests"] = "[{name: random, generate: random}]";
  add_solution("odd.cpp", "expect: WA",
               sum_program(R"(printf("%ld\n", a + b + (a > 9 && a % 2));)"));
  EXPECT_THAT(broken({"--seeds", "12"}), ElementsAre("verdict"));
  EXPECT_THAT(said("verdict"),
              ::testing::ContainsRegex("gets AC on every test with seed [0-9a-f]{12}"));
}

TEST_F(Verify, AWrongSolutionStopsAtItsFirstFailureUnlessTheTableIsWanted) {
  add_solution("product.cpp", "expect: WA", sum_program(R"(printf("%ld\n", a * b);)"));
  EXPECT_THAT(broken(), IsEmpty());
  EXPECT_EQ(report_["solutions"][1]["tests"].size(), 1);
  const std::string table = here_.run({"verify", "./sum", "--table"}).output;
  EXPECT_THAT(table, ::testing::ContainsRegex("2  product.cpp +WA"));
  EXPECT_THAT(table, ::testing::ContainsRegex("zero +[0-9]+ +[0-9]+\n"));
  EXPECT_THAT(table, ::testing::ContainsRegex("negative +[0-9]+ +WA\n"));
}

TEST_F(Verify, WarnsOfAToleranceThatLetsAWrongIntegerThrough) {
  const auto warning_for = [&](const std::string& comparison) {
    keys_["compare"] = comparison;
    EXPECT_THAT(broken({"--skip", "repeatable"}), IsEmpty());
    return said("tolerance");
  };
  EXPECT_THAT(warning_for("{relative: 1e-4}"), HasSubstr("problem.yaml:1: the tolerance lets"));
  EXPECT_THAT(warning_for("{absolute: 1}"), HasSubstr("pass for 3 on test sample-1"));
  EXPECT_EQ(warning_for("{relative: 1e-9}"), "");
  EXPECT_EQ(warning_for("{relative: 1e-4, exact_integers: false}"), "");
}

TEST_F(Verify, MutantsFindAHoleAndItsInputClosesIt) {
  // Only the `* 0` keeps the rare branch harmless, and no test takes that branch.
  write("reference.cpp",
        "#include <stdio.h>\nint main() {\n  long a, b;\n  scanf(\"%ld %ld\", &a, &b);\n"
        "  printf(\"%ld\\n\", a + b + (a > b) * 0);\n}\n");
  keys_["tests"] = "\n  # Kept.\n  - {name: rising, input: 3 4}";
  keys_["explore"] = "[small]";
  EXPECT_THAT(broken({"--add-tests"}), ElementsAre("hole"));
  EXPECT_THAT(said("hole"),
              HasSubstr("reference.cpp:5: changed to `printf(\"%ld\\n\", a + b + (a > b) * 1);`"));
  const Json& counts = report_["mutants"]["counts"];
  EXPECT_EQ(counts["hole"], 2);
  EXPECT_EQ(counts["duplicate"], 2);
  EXPECT_EQ(counts["killed"], 3);
  EXPECT_THAT(
      content_of(here_.files.path() / "sum/problem.yaml"),
      ::testing::ContainsRegex("# Kept.\n  - .name: case-.*, input: .*\n  - .name: rising"));

  const Ended again = here_.run({"verify", "./sum", "--mutants", "--seed", "one"});
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.output, HasSubstr("7 mutants: 5 killed, 0 holes, 2 duplicate"));
}

TEST_F(Verify, MutantsThatOnlyLoopOrNeverDifferAreNotKills) {
  write("reference.cpp",
        "#include <stdio.h>\nint main() {\n  volatile long a, b, done = a = b = {};\n"
        "  scanf(\"%ld %ld\", &a, &b);\n  while (!done) {\n    ++done;\n  }\n"
        "  done = a;\n  printf(\"%ld\\n\", a + b);\n}\n");
  EXPECT_THAT(broken({"--mutants"}), IsEmpty());
  std::map<int, std::string> fates;
  for (const Json& mutant : report_["mutants"]["list"]) fates[mutant["line"]] = mutant["fate"];
  EXPECT_EQ(fates[4], "killed");
  EXPECT_EQ(fates[6], "slowed");
  EXPECT_EQ(fates[8], "survived");
}

TEST_F(Verify, RefusesBadUsageBeforeAnyWork) {
  write_problem();
  for (const Words& arguments :
       {Words{"./sum", "no-such-problem"}, Words{"./sum", "--skip", "spec"},
        Words{"./sum", "--seeds", "0"}}) {
    const Ended ended = here_.run(Words{"verify"} + arguments);
    EXPECT_EQ(ended.status, 2);
    EXPECT_EQ(ended.output, "");
  }
}

TEST_F(Verify, ABrokenSpecDoesNotHideTheRestOfACourse) {
  write_problem();
  here_.files.write("broken/problem.yaml", "title: [");
  here_.settings.problems = here_.files.path();
  const Ended ended = here_.run({"verify"});
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(ended.output,
              ::testing::ContainsRegex("broken: failed.*sum: passed.*1 of 2 problems passed"));
}

}  // namespace
}  // namespace judge::testing
