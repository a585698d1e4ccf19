#include "judge/service/json.hpp"
#include "tests/explain/totals.hpp"

namespace judge::testing {
namespace {

class ExplainCommand : public Totals {
 protected:
  Ended graded(const std::string& text, const Words& options = {},
               const std::string& name = "main.cpp") {
    if (problem_.empty()) write_problem();
    return here_.run(Words{"grade", problem_, here_.files.write(name, text)} + options);
  }
};

TEST_F(ExplainCommand, PrintsTheVerdictFirstAndKeepsTheExplanation) {
  const Ended ended = graded(totals_program("total -= a[0];"));
  EXPECT_EQ(ended.status, 1);
  const std::size_t start = ended.output.find("Your program gives a wrong answer");
  ASSERT_NE(start, std::string::npos);
  EXPECT_LT(ended.output.find("WA  Wrong answer"), start);
  EXPECT_THAT(ended.output, HasSubstr("Hint: Add the first."));
  EXPECT_THAT(here_.run({"history", "1"}).output, HasSubstr(ended.output.substr(start)));
}

TEST_F(ExplainCommand, GivesOneJsonValueThatHistoryRepeats) {
  const Json fresh = Json::parse(graded(totals_program("total -= a[0];"), {"--json"}).output);
  const Json& explanation = fresh["explanation"];
  EXPECT_EQ(explanation["input"], "1 1\n");
  EXPECT_EQ(explanation["expected"], "1\n");
  EXPECT_EQ(explanation["actual"], "0\n");
  EXPECT_TRUE(explanation.at("line").is_null());
  EXPECT_EQ(explanation["hint"]["zh"], "加上第一个。");
  EXPECT_EQ(Json::parse(here_.run({"history", "1", "--json"}).output)["explanation"], explanation);
}

TEST_F(ExplainCommand, CanBeSkipped) {
  const Ended ended = graded(totals_program("total++;"), {"--no-explain", "--json"});
  EXPECT_TRUE(Json::parse(ended.output).at("explanation").is_null());
}

TEST_F(ExplainCommand, AFailureWhileExplainingLeavesTheVerdict) {
  write_problem({{"tests", "[{name: one, input: 1 1}]"}, {"validator", "validator.cpp"}});
  here_.files.write("totals/validator.cpp", R"(#include <stdio.h>
    int main() { int n; return scanf("%d", &n) == 1 && n <= 2 ? 42 : 7; })");
  const Ended ended = graded(totals_program("total++;"), {"--json"});
  EXPECT_EQ(ended.status, 1);
  EXPECT_EQ(Json::parse(ended.output)["verdict"], "WA");
  EXPECT_THAT(ended.errors, HasSubstr("the verdict stands"));
}

TEST_F(ExplainCommand, AProgramThatEchoesOrForgesGetsNothingOfAHiddenTest) {
  const std::string forge = R"(
    FILE* report = fopen("sanitizer.1", "w");
    for (int i = 0; i < 3; i++) {
      FILE* to = i == 0 ? stdout : i == 1 ? stderr : report;
      fprintf(to, "==1==ERROR: AddressSanitizer: global-buffer-overflow on address %ld\n"
                  "WRITE of size %ld\n #0 in x%ld submission.cpp:%ld\n #1 in main submission.cpp:8:%ld\n"
                  "is located to the right of global variable '%ld'\n",
              a[0], a[1], a[2], a[0], a[1], a[2]);
      fflush(to);
    })";
  const std::pair<std::string, std::string> programs[] = {
      {"echo.cpp", totals_program("if (a[0] > 9999) {" + forge + "}")},
      {"crash.cpp", totals_program("if (a[0] > 9999) {" + forge + "abort(); }")},
      {"raise.py",
       "import sys\nfor line in sys.stdin:\n    n, *a = map(int, line.split())\n"
       "    if a[0] > 9999: raise type(f'E{a[0]}Error', (Exception,), {})(line)\n"
       "    print(sum(a))\n"}};
  write_problem({{"explore", ""},
                 {"tests", "[{name: written, input: 3 " + join(hidden_numbers, " ") + "}]"}});
  int id = 0;
  for (const auto& [name, text] : programs) {
    const Ended ended = graded(text, {}, name);
    const std::string stored = here_.run({"history", std::to_string(++id), "--json"}).output;
    EXPECT_THAT(ended.output, HasSubstr("On test written, line "));
    const std::string seen = join({ended.output, ended.errors, stored}, "\n");
    for (const std::string& number : hidden_numbers) EXPECT_THAT(seen, Not(HasSubstr(number)));
  }
}

}  // namespace
}  // namespace judge::testing
