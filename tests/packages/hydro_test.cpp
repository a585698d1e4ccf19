#include "tests/packages/fixture.hpp"

namespace judge::testing {
namespace {

class Hydro : public Packages {
 protected:
  /// `parrot` passes the tests named in `passed`, and fails those in `failed`.
  static Files with_tests(const std::string& config, const Words& passed,
                          const Words& failed = {}) {
    Files files = {{"testdata/config.yaml", config}, {"problem.yaml", "title: Echo\npid: P1\n"}};
    for (const std::string& name : passed + failed) {
      files["testdata/" + name + ".in"] = name + "\n";
      files["testdata/" + name + ".out"] = has(passed, name) ? name + "\n" : "other\n";
    }
    return files;
  }

  std::string mark_for(const std::string& config, const std::string& output,
                       const std::string& answer, const Files& more = {}) {
    const Files files = {{"config.yaml", config}, {"1.in", output}, {"1.out", answer}};
    return mark_of(graded(files + more, parrot));
  }
};

TEST_F(Hydro, ReadsLimitsInEverySpellingAndTheInnermostWins) {
  const Problem usual = read(with_tests("", {"1"}));
  EXPECT_EQ(usual.title.en, "Echo");
  EXPECT_EQ(usual.limits.time, std::chrono::seconds(1));
  EXPECT_EQ(usual.limits.memory, mib(256));
  for (const char* config : {"{time: 1500, memory: 1024}", "{time: 1.5s, memory: 1g}",
                             "{time: 1500ms, memory: 1024MB}"}) {
    const ProblemLimits limits = read(with_tests(config, {"1"})).limits;
    EXPECT_EQ(limits.time, std::chrono::milliseconds(1500)) << config;
    EXPECT_EQ(limits.memory, gib(1)) << config;
  }
  const Files nested = with_tests(R"({memory: 256m, subtasks: [{type: sum, memory: 16m, cases: [
      {input: 1.in, output: 1.out}, {input: 2.in, output: 2.out, memory: 64m}]}]})",
                                  {"1", "2"});
  const std::string hungry = c_program(R"(static volatile char block[32 << 20];
      for (int at = 0; at < 32 << 20; at += 4096) block[at] = 1;
      putchar(getchar());)");
  EXPECT_EQ(outline_of(graded(nested, hungry)), "1 MLE, 2 AC");
}

TEST_F(Hydro, CasesShareThePointsWithTheRemainderLast) {
  EXPECT_EQ(mark_of(graded(with_tests("", {"1", "2"}, {"3"}), parrot)), "WA 66");
  EXPECT_EQ(mark_of(graded(with_tests("", {"2", "3"}, {"1"}), parrot)), "WA 67");
}

TEST_F(Hydro, NamesMakeSubtasksThatEndAtTheirFirstFailure) {
  const Result result = graded(with_tests("", {"a1-1", "a1-2", "a2-2"}, {"a2-1"}), parrot);
  EXPECT_EQ(outline_of(result), "a1-1 AC, a1-2 AC, a2-1 WA");
  EXPECT_EQ(result.score, 50);
}

TEST_F(Hydro, SubtasksScoreByTheirTypeAndWaitForThoseThatTheyName) {
  const auto mark_with = [&](const std::string& first, const std::string& second) {
    const std::string config =
        "subtasks:\n- {id: 1, score: 40, " + first +
        " cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}]}\n- {id: 2, " +
        second + " cases: [{input: 3.in, output: 3.out}]}";
    return mark_of(graded(with_tests(config, {"2", "3"}, {"1"}), parrot));
  };
  EXPECT_EQ(mark_with("", ""), "WA 60");
  EXPECT_EQ(mark_with("type: sum,", ""), "WA 80");
  EXPECT_EQ(mark_with("type: max,", ""), "AC 100");
  EXPECT_EQ(mark_with("type: sum,", "if: [1],"), "WA 20");
}

TEST_F(Hydro, ComparesLineByLine) {
  EXPECT_EQ(mark_for("", "8 5  \n16\t\n\n", "8 5\n16"), "AC 100");
  EXPECT_EQ(mark_for("", "8  5\n", "8 5\n"), "WA 0");
  EXPECT_EQ(mark_for("", "8\n5\n", "8 5\n"), "WA 0");
  EXPECT_EQ(mark_for("", "yes\n", "YES\n"), "WA 0");
  EXPECT_EQ(mark_for("checker_type: strict", "1 \n", "1\n"), "WA 0");
  EXPECT_EQ(mark_for("checker_type: strict", "1", "1\n"), "AC 100");
  EXPECT_EQ(mark_for("{checker_type: testlib, checker: rcmp4}", "0.50001", "0.5"), "AC 100");
  EXPECT_EQ(mark_for("{checker_type: testlib, checker: rcmp6}", "0.50001", "0.5"), "WA 0");
}

TEST_F(Hydro, EachCheckerTypeIsCalledAndHeardInItsOwnWay) {
  // Each asserts where the answer is, and goes by the output.
  const std::string start =
      "import sys\n_, *words = sys.argv\ndef text(name): return open(name).read()\n";
  const std::map<std::string, std::string> checkers = {
      {"testlib", "assert text(words[2]) == 'answer'\nsys.exit(text(words[1]) != 'good')"},
      {"kattis", "assert text(words[1]) == 'answer'\nsys.exit(42 if input() == 'good' else 43)"},
      {"hustoj", "assert text(words[1]) == 'answer'\nsys.exit(text(words[2]) != 'good')"},
      {"qduoj", "assert len(words) == 2\nsys.exit(text(words[1]) != 'good')"},
      {"lemon",
       "assert text(words[2]) == 'answer'\n"
       "with open(words[4], 'w') as f: f.write(words[3] if text(words[1]) == 'good' else '30')"},
      {"syzoj",
       "assert text('answer') == 'answer'\nprint(100 if text('user_out') == 'good' else 30)"}};
  for (const auto& [type, body] : checkers) {
    const std::string config = "{checker: judge.py, checker_type: " + type + "}";
    const Files checker = {{"judge.py", start + body + "\n"}};
    EXPECT_EQ(mark_for(config, "good", "answer", checker), "AC 100") << type;
    EXPECT_EQ(mark_for(config, "bad", "answer", checker),
              type == "lemon" || type == "syzoj" ? "WA 30" : "WA 0")
        << type;
  }
}

TEST_F(Hydro, ExitStatusZeroMeansWhatTheCheckerTypeSays) {
  const Files checker = {{"judge.c", c_program("")}};
  EXPECT_EQ(mark_for("{checker: judge.c, checker_type: testlib}", "1", "2", checker), "AC 100");
  EXPECT_EQ(mark_for("{checker: judge.c, checker_type: kattis}", "1", "2", checker), "JE 0");
}

TEST_F(Hydro, NamedFilesTakeThePlaceOfTheStreams) {
  const Files files = {{"config.yaml", "filename: sum"}, {"1.in", "1 2\n"}, {"1.out", "3\n"}};
  const std::string by_files = c_program(R"(int a, b;
      fscanf(fopen("sum.in", "r"), "%d %d", &a, &b);
      fprintf(fopen("sum.out", "w"), "%d\n", a + b);)");
  EXPECT_EQ(mark_of(graded(files, by_files)), "AC 100");
  EXPECT_EQ(graded(files, parrot).tests.at(0).reason, "it did not write the file sum.out");
}

TEST_F(Hydro, ExtraFilesAndTheListOfLanguagesApplyToTheSubmission) {
  const Files files = with_tests("user_extra_files: [given.h]", {"1"}) +
                      Files{{"testdata/given.h", "#define GIVEN \"1\"\n"}};
  EXPECT_EQ(mark_of(graded(files, "#include \"given.h\"\n" + c_program("puts(GIVEN);"))), "AC 100");

  EXPECT_EQ(mark_of(graded(with_tests("langs: [cc.cc17]", {"1"}), parrot)), "AC 100");
  const Result barred = graded(with_tests("langs: [py.py3]", {"1"}), parrot);
  EXPECT_EQ(barred.verdict, Verdict::compile_error);
  EXPECT_THAT(barred.compiler_output, HasSubstr("only these languages: python"));
}

TEST_F(Hydro, WhatCannotBeHonouredIsRefusedByName) {
  const std::pair<const char*, const char*> cases[] = {
      {"type: communication", "`communication` problems are not supported"},
      {"type: submit_answer", "`submit_answer` problems are not supported"},
      {"multi_pass: 2", "multi_pass: this is not supported"},
      {"time_limit_rate: {java: 2}", "time_limit_rate: this is not supported"},
      {"judge_extra_files: [1.in]", "only headers are supported"},
      {"checker: 1.in", "say how it is called"},
      {"{checker: uncmp, checker_type: testlib}", "`uncmp` is not built in"},
      {"{checker: ../../../../etc/passwd, checker_type: hustoj}", "leads out of the package"},
      {"tiem: 2s", "did you mean `time`"},
      {"time: 2h", "from 10ms to an hour"},
      {"filename: ../x", "not a plain name"},
      {"cases: [{input: 9.in, output: 1.out}]", "9.in: there is no such file"},
      {"subtasks: [{if: [7], cases: [{input: 1.in, output: 1.out}]}]", "`if` names 7"}};
  for (const auto& [config, message] : cases) {
    EXPECT_THAT(refusal_of(with_tests(config, {"1"})), HasSubstr(message));
  }
}

}  // namespace
}  // namespace judge::testing
