#include <cstdlib>

#include "judge/problem/documents.hpp"
#include "tests/packages/guessing.hpp"

namespace judge::testing {
namespace {

struct Exchange {
  std::string name;
  std::string program;
  std::string verdict;
  std::string reason;
  std::string host = guessing_host();
};

const std::string bad_guess = R"(puts("0"); fflush(stdout);)";
const std::string endless_guesses = R"(for (;;) { puts("50"); fflush(stdout); })";

const Exchange exchanges[] = {
    {"Right", guesser(), "AC"},
    {"RightAndTheHostLeavesFirst", guesser(), "AC", "", guessing_host("return 42;")},
    {"SaysMoreAfterTheEnd", guesser(R"(puts("1");)"), "WA"},
    {"RejectedAndThenCrashesOnTheEndOfInput",
     c_program(bad_guess + "if (getchar() == EOF) abort();"), "WA"},
    {"RejectedAndCrashesAtOnce", c_program(bad_guess + "abort();"), "WA"},
    {"RejectedAndThenSpins", c_program(bad_guess + "for (;;) {}"), "WA"},
    {"RejectedAndWritesOn", c_program(R"(for (;;) puts("0");)"), "WA"},
    {"ExitsBeforeTheReply", c_program(R"(puts("101");)"), "WA"},
    {"ExitsWithoutAWord", c_program(""), "WA"},
    {"CrashesFirst", c_program("abort();"), "RE", "aborted"},
    {"ClosesItsOutputAndThenCrashes", c_program("fclose(stdout); usleep(50000); abort();"), "RE",
     "aborted"},
    {"FailsAfterTheEnd", guesser("return 1;"), "RE", "non-zero"},
    {"FailsAfterTheHostAccepted", guesser("return 1;"), "RE", "non-zero",
     guessing_host("return 42;")},
    {"SpinsAfterTheEnd", guesser("for (;;) {}"), "TLE"},
    {"ForgetsToFlush", guesser("", ""), "TLE", "flush the output"},
    {"NeverReadsTheReplies", c_program(endless_guesses), "TLE", "does not read the replies",
     c_program(R"(while (getchar() != EOF) { printf("%999d\n", 1); fflush(stdout); } return 43;)")},
    {"TheHostThinksForLongerThanTheLimit", guesser(), "AC", "",
     "#include <time.h>\n" + guessing_host("while (clock() < CLOCKS_PER_SEC / 7) {} return 42;")},
    {"TheHostCrashes", guesser("getchar();"), "JE", "the interactor crashed",
     guessing_host("abort();")},
    {"TheHostExitsWithZero", guesser(), "JE", "exited with status 0", guessing_host("return 0;")},
    {"TheHostHangsAfterTheEnd", guesser(), "JE", "the interactor ", guessing_host("pause();")},
};

class Dialogue : public Packages, public ::testing::WithParamInterface<Exchange> {};

// With more runs at once than there are cores, so that either side may be the quicker.
TEST_P(Dialogue, GetsTheSameVerdictEveryTime) {
  const Exchange& exchange = GetParam();
  const char* wanted = std::getenv("JUDGE_TEST_REPEATS");
  const int repeats = wanted != nullptr ? static_cast<int>(parse_integer(wanted).value()) : 4;
  here_.settings.slots = 8;
  const Result result =
      graded(guessing_problem(repeats, exchange.host), exchange.program, {.run_every_test = true});
  ASSERT_EQ(result.tests.size(), repeats) << result.compiler_output << result.fault_detail;
  for (const TestResult& test : result.tests) {
    EXPECT_EQ(code_of(test.verdict), exchange.verdict) << test.name << ": " << test.reason;
    EXPECT_THAT(test.reason, HasSubstr(exchange.reason));
  }
}

INSTANTIATE_TEST_SUITE_P(Programs, Dialogue, ::testing::ValuesIn(exchanges),
                         [](const auto& exchange) { return exchange.param.name; });

using Interactive = Packages;

TEST_F(Interactive, TheProgramCannotSeeTheTest) {
  const std::string peeker = guesser(R"(return access("input", F_OK) == 0;)");
  EXPECT_EQ(mark_of(graded(guessing_problem(1), peeker)), "AC 100");
}

TEST_F(Interactive, AFailureThatOnlyTheQuickLinkCausesDoesNotCount) {
  // Only a static program lies at a low address.
  const std::string if_static = "static char mark; if ((size_t)&mark >> 32 == 0) ";
  Toolchain& toolchain = here_.judge().toolchain();
  toolchain.prepare_for(here_.source(right_sum));
  for (const char* failure : {"abort();", R"(puts("1");)"}) {
    const std::string program = guesser(if_static + failure);
    ASSERT_TRUE(toolchain.compile(here_.source(program)).program.value().link_as_usual);
    EXPECT_EQ(mark_of(graded(guessing_problem(1), program)), "AC 100") << failure;
  }
  const std::string host = guessing_host(if_static + "abort(); return 42;");
  EXPECT_EQ(mark_of(graded(guessing_problem(1, host), guesser())), "AC 100");
}

TEST_F(Interactive, OurOwnSpecShowsItsSampleDialoguesAndVerifies) {
  const fs::path folder =
      write(guessing_problem(2) +
            Files{{"samples/1.in", "50\n"}, {"samples/1.interaction", ">50\n<0\n"}});
  EXPECT_THAT(read_statement(read_problem(folder), Tongue::english),
              HasSubstr("```\n>50\n<0\n```"));
  const Json report = verified(folder);
  EXPECT_EQ(report["passed"], true) << report;
}

TEST_F(Interactive, EveryFormatHasItsWayToNameTheInteractor) {
  const std::string host = guessing_host();
  const std::string testlib_host = replace_all(replace_all(host, "43", "1"), "42", "0");
  const Files test = {{"data/secret/1.in", "7\n"}, {".timelimit", "1"}};
  Files ours = guessing_problem(1, testlib_host);
  ours["problem.yaml"] += "convention: testlib\n";
  for (const Files& files :
       {test + Files{{"problem.yaml", "validation: custom interactive"},
                     {"output_validators/host.cpp", host}},
        test + Files{{"problem.yaml",
                      "{problem_format_version: 2025-09, type: pass-fail interactive}"},
                     {"output_validator/host.cpp", host}},
        Files{{"config.yaml", "{type: interactive, interactor: host.cpp}"},
              {"host.cpp", testlib_host},
              {"1.in", "7\n"}},
        ours}) {
    EXPECT_EQ(mark_of(graded(files, guesser())), "AC 100");
    EXPECT_EQ(mark_of(graded(files, c_program(bad_guess + "abort();"))), "WA 0");
  }
}

}  // namespace
}  // namespace judge::testing
