#include <rapidcheck.h>

#include "judge/explain/crash_report.hpp"
#include "tests/explain/totals.hpp"

namespace judge::testing {
namespace {

struct CrashCase {
  const char* name;
  const char* before_main;
  const char* body;
  const char* kind;
  const char* words;
  const char* file = "main.cpp";
};

const CrashCase crash_cases[] = {
    {"GlobalArray", "int q[4], r[4];", "q[n * 9000000] = r[n & 3];", "out-of-bounds",
     "Line 8 writes past the end of `q`."},
    {"NegativeIndexInC", "int q[4], r[4];",
     "r[1] = 1; total += r[n & 3] + q[n * -9000000]; q[0]++;", "out-of-bounds",
     "Line 8 reaches before the start of `q`.", "main.c"},
    {"Vector", "#include <vector>", "std::vector<long> v(2); total += v[n * 90000000L];",
     "out-of-bounds", "Line 8 reaches outside `v`."},
    {"Null", "long* volatile p;", "*p = 1;", "null-pointer", "Line 8 follows a null pointer."},
    {"Division", "volatile int zero;", "total /= zero;", "division-by-zero", "divides by zero"},
    {"Assertion", "#include <assert.h>", "assert(n < 0);", "failed-assertion", "Line 8 has an"},
    {"AfterMuchChatter", "long* volatile p;",
     R"(for (int i = 0; i < 20; i++) fprintf(stderr, "%9000d\n", i); p = (long*)malloc(8); )"
     "p[n] = 1; abort();",
     "out-of-bounds", "Line 8 writes outside an array."},
};

class Crash : public Totals, public ::testing::WithParamInterface<CrashCase> {};

TEST_P(Crash, IsNamedWithItsLine) {
  const CrashCase& crash = GetParam();
  const Explanation found =
      explained(totals_program(crash.body, crash.before_main), Verdict::runtime_error, crash.file);
  EXPECT_EQ(found.kind, crash.kind);
  EXPECT_EQ(found.file, crash.file);
  EXPECT_EQ(found.line, body_line);
  EXPECT_THAT(found.message, HasSubstr(crash.words));
  EXPECT_TRUE(found.example);
}

INSTANTIATE_TEST_SUITE_P(Kinds, Crash, ::testing::ValuesIn(crash_cases),
                         [](const auto& each) { return each.param.name; });

using Crashes = Totals;

TEST_F(Crashes, OnAHiddenTestAloneGetTheirLine) {
  const Explanation found =
      explained(totals_program("if (n > 99) q[n * 90000] = 1; total += q[0];", "int q[4];"),
                Verdict::runtime_error);
  EXPECT_EQ(found.message, "On test large-1, line 8 writes past the end of `q`.");
  EXPECT_FALSE(found.example);
}

TEST_F(Crashes, InPythonGiveTheExceptionAndTheInnermostLine) {
  const Explanation found =
      explained("def second(values):\n    return values[99]\n\nprint(second(input().split()))\n",
                Verdict::runtime_error, "my answer.py");
  EXPECT_THAT(found.message, HasSubstr("Line 2 ends in an uncaught IndexError."));
  EXPECT_EQ(found.file, "my answer.py");
}

TEST_F(Crashes, InJavaGiveTheExceptionAndTheLearnersLine) {
  write_problem({{"explore", ""}, {"tests", "[{name: one, input: 1 1}]"}});
  const Explanation found = explained(R"(public class Main {
    static int parse() {
      return Integer.parseInt("x");
    }
    public static void main(String[] words) { parse(); }
  })",
                                      Verdict::runtime_error, "Main.java");
  EXPECT_THAT(found.message, HasSubstr("Line 3 ends in an uncaught NumberFormatException."));
}

TEST(CrashReport, OfAnyTextGivesOnlyTheSourcesOwnLinesAndNames) {
  const Listing listing({"cpp", "", {{"main.cpp", "int q[4];\nint main() { q[9] = 1; }\n"}}});
  const Words pieces = {"main.cpp:2:17",
                        "main.cpp:99",
                        "main.cpp:-1",
                        "main.cpp:99999999999",
                        " ",
                        "\n",
                        "SECRET",
                        "index -5 out of bounds for type 'SECRET'",
                        "-buffer-overflow on address",
                        "right of global variable 'SECRET'",
                        "'q' (line ",
                        "Exception in thread",
                        "SECRETError",
                        "IndexError"};
  EXPECT_TRUE(rc::check([&] {
    const std::string report = join(*rc::gen::container<Words>(rc::gen::elementOf(pieces)), "");
    for (const auto& fault : {read_sanitizer_report(report, listing),
                              read_stack_trace(report, {"IndexError"}, listing)}) {
      if (!fault) continue;
      RC_ASSERT(!(fault->kind + fault->words).contains("SECRET"));
      if (fault->spot) RC_ASSERT(fault->spot->line == 2);
    }
  }));
}

}  // namespace
}  // namespace judge::testing
