#include "tests/packages/guessing.hpp"

namespace judge::testing {
namespace {

class Export : public Packages {
 protected:
  fs::path exported(const fs::path& problem, const std::string& name = "out",
                    const std::string& seed = "one") {
    const Ended ended = here_.run({"export", problem, "--out", name, "--seed", seed});
    EXPECT_EQ(ended.status, 0) << ended.errors;
    return here_.files.path() / name;
  }

  /// The marks of the programs, which must be the same before and after.
  Words marks_through_export(const fs::path& problem, const Words& programs) {
    const fs::path package = exported(problem, "package.zip");
    Words marks;
    for (const std::string& program : programs) {
      marks.push_back(mark_of(graded(package, here_.source(program))));
      EXPECT_EQ(marks.back(), mark_of(graded(problem, here_.source(program)))) << program;
    }
    const Json report = verified(package);
    EXPECT_EQ(report["passed"], true) << report;
    fs::remove(package);
    return marks;
  }

  fs::path sum_with(const std::map<std::string, std::string>& keys) {
    return write_sum_problem(here_.files, keys);
  }
};

TEST_F(Export, TheSeedDecidesTheTestsAndNothingIsOverwritten) {
  const fs::path problem = sum_with({});
  const auto test_in = [](const fs::path& folder) {
    return content_of(folder / "data/secret/3-random-1.in");
  };
  const std::string first = test_in(exported(problem, "a"));
  EXPECT_EQ(test_in(exported(problem, "b")), first);
  EXPECT_NE(test_in(exported(problem, "c", "two")), first);
  EXPECT_EQ(fs::status(here_.files.path() / "a").permissions(), fs::perms::owner_all);

  const Ended again = here_.run({"export", problem, "--out", "a"});
  EXPECT_EQ(again.status, 2);
  EXPECT_THAT(again.errors, HasSubstr("is there already"));
}

TEST_F(Export, KeepsEachWayOfComparing) {
  const Words programs = {right_sum, sum_program(R"(printf("%ld \n", a + b);)"),
                          sum_program(R"(printf("%ld.00001\n", a + b);)")};
  const std::pair<const char*, Words> cases[] = {
      {"tokens", {"AC 100", "AC 100", "WA 0"}},
      {"exact", {"AC 100", "WA 0", "WA 0"}},
      {"{absolute: 1e-3}", {"AC 100", "AC 100", "AC 100"}},
      {"{absolute: 1e-3, exact_integers: true}", {"AC 100", "AC 100", "WA 0"}}};
  for (const auto& [compare, marks] : cases) {
    EXPECT_EQ(marks_through_export(sum_with({{"compare", compare}}), programs), marks) << compare;
  }
}

TEST_F(Export, KeepsGroupsAndTheirWeights) {
  const fs::path problem = sum_with(
      {{"groups", "{plain: 3, signed: 1}"},
       {"tests", "[{name: a, input: 1 1, group: plain}, {name: b, input: -1 1, group: signed}]"}});
  EXPECT_EQ(marks_through_export(problem, {right_sum, unsigned_sum, parrot}),
            (Words{"AC 100", "WA 75", "WA 0"}));
}

TEST_F(Export, AKitCheckerGoesAsOneFileWithItsConstants) {
  here_.files.write("sum/checker.cpp", R"(#include "kit/checker.hpp"
      int main(int argc, char** argv) {
        return kit::check(argc, argv, [](kit::Checker& checker) {
          const int most = checker.number("most");
          checker.output.require(checker.output.integer("a", -most, most) == checker.answer.integer("a", -most, most), "differs");
        });
      })");
  const fs::path problem =
      sum_with({{"checker", "checker.cpp"}, {"constants", "{most: 99999999}"}});
  EXPECT_EQ(marks_through_export(problem, {right_sum, unsigned_sum}), (Words{"AC 100", "WA 0"}));
  EXPECT_THAT(content_of(exported(problem) / "output_validators/checker/checker.cpp"),
              Not(HasSubstr("#include \"")));
}

TEST_F(Export, ATestlibCheckerAndValidatorAreAdaptedToTheOtherConvention) {
  const fs::path problem = sum_with({{"checker", "checker.cpp"}, {"convention", "testlib"}});
  here_.files.write("sum/validator.cpp", sum_program(""));
  here_.files.write("sum/checker.cpp", c_program(R"(long found, answer;
      if (fscanf(fopen(argv[3], "r"), "%ld", &answer) != 1) return 3;
      return fscanf(fopen(argv[2], "r"), "%ld", &found) != 1 ? 2 : found != answer;)"));
  EXPECT_EQ(marks_through_export(problem, {right_sum, unsigned_sum, c_program("")}),
            (Words{"AC 100", "WA 0", "WA 0"}));
}

TEST_F(Export, KeepsAProblemInteractive) {
  const fs::path problem =
      write(guessing_problem(2) +
            Files{{"samples/1.in", "50\n"}, {"samples/1.interaction", ">50\n<0\n"}});
  EXPECT_EQ(marks_through_export(problem, {guesser(), c_program(""), c_program("abort();")}),
            (Words{"AC 100", "WA 0", "RE 0"}));
}

}  // namespace
}  // namespace judge::testing
