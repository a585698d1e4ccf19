#include "judge/problem/documents.hpp"
#include "tests/packages/fixture.hpp"

namespace judge::testing {
namespace {

const std::string version_2025 = "problem_format_version: 2025-09\n";

class Icpc : public Packages {
 protected:
  /// `parrot` passes the tests in `passed`, which are paths from data/, and fails those in
  /// `failed`.
  static Files with_tests(const std::string& spec, const Words& passed = {"secret/1"},
                          const Words& failed = {}) {
    Files files = {{"problem.yaml", spec}, {".timelimit", "1\n"}};
    for (const std::string& name : passed + failed) {
      files["data/" + name + ".in"] = name + "\n";
      files["data/" + name + ".ans"] = has(passed, name) ? name + "\n" : "other\n";
    }
    return files;
  }

  static Files with_output(const std::string& spec, const std::string& output,
                           const std::string& answer = "answer") {
    return with_tests(spec) + Files{{"data/secret/1.in", output}, {"data/secret/1.ans", answer}};
  }

  /// Given `STATUS [FILE TEXT]...` as the output, it writes those feedback files and exits so.
  const std::string obedient_ = c_program(R"(
      int status; char name[99], text[99], path[999];
      if (scanf("%d", &status) != 1) abort();
      while (scanf("%s %s", name, text) == 2) {
        fputs(text, fopen(strcat(strcpy(path, argv[3]), name), "w"));
      }
      return status;)");
};

TEST_F(Icpc, TheDefaultValidatorKeepsItsFlagsToTheLetter) {
  const struct {
    std::string flags, output, answer, verdict;
  } cases[] = {{"", "yes \t\v\f1\n\n", "YES 1", "AC"},
               {"", "1.0", "1", "WA"},
               {"", "1 1", "1", "WA"},
               {"", "", "1", "WA"},
               {"case_sensitive", "yes", "YES", "WA"},
               {"space_change_sensitive", "a  b\n", "A  b\n", "AC"},
               {"space_change_sensitive", "a b\n", "a  b\n", "WA"},
               {"space_change_sensitive", "a", "a\n", "WA"},
               {"space_change_sensitive", " a", "a", "WA"},
               {"float_absolute_tolerance 0.5", "10.5", "10", "AC"},
               {"float_absolute_tolerance 0.5", "10.6", "10", "WA"},
               {"float_relative_tolerance 0.1", "110", "100", "AC"},
               {"float_relative_tolerance 0.1", "100", "90.5", "WA"},
               {"float_relative_tolerance 0.1", "0.01", "0", "WA"},
               {"float_tolerance 1e-4", "1000001 0.00001", "1000000 0", "AC"},
               {"float_tolerance 1e-4", "+5. .5 5E-1", "5 0.5 0.5", "AC"},
               {"float_tolerance 1e-4", "nan", "0.5", "WA"},
               {"float_tolerance 1e-4", "0x10", "16", "WA"},
               {"float_tolerance 1e-4", "INF word", "inf WORD", "AC"}};
  for (const auto& [flags, output, answer, verdict] : cases) {
    const Result result = graded(with_output("validator_flags: " + flags, output, answer), parrot);
    EXPECT_EQ(code_of(result.verdict), verdict) << flags << ": " << output << " for " << answer;
  }
}

TEST_F(Icpc, AGroupMayHaveFlagsOfItsOwnInEitherVersion) {
  const Files loose = {{"data/secret/a/1.in", "0.55"},
                       {"data/secret/a/1.ans", "0.5"},
                       {"data/secret/b/1.in", "0.55"},
                       {"data/secret/b/1.ans", "0.5"}};
  for (const Files& settings :
       {Files{{"data/secret/a/testdata.yaml", "output_validator_flags: float_tolerance 0.1"}},
        Files{{"data/secret/a/test_group.yaml", "output_validator_args: [float_tolerance, 0.1]"},
              {"problem.yaml", version_2025}}}) {
    EXPECT_EQ(outline_of(graded(with_tests("", {}) + loose + settings, parrot)),
              "secret-a-1 AC, secret-b-1 WA");
  }
}

TEST_F(Icpc, TestsRunInTheOrderOfTheirNamesAsText) {
  EXPECT_EQ(outline_of(graded(with_tests("", {"secret/2", "secret/10", "sample/9"}), parrot)),
            "sample-9 AC, secret-10 AC, secret-2 AC");
}

TEST_F(Icpc, AValidatorAnswers42Or43AndAnythingElseIsAJudgeError) {
  const std::pair<const char*, const char*> cases[] = {
      {"42", "AC"}, {"43", "WA"}, {"0", "JE"}, {"1", "JE"}, {"crash", "JE"}};
  for (const auto& [output, verdict] : cases) {
    const Files files =
        with_output("validation: custom", output) + Files{{"output_validators/v.c", obedient_}};
    EXPECT_EQ(code_of(graded(files, parrot).verdict), verdict) << output;
  }
}

TEST_F(Icpc, TheValidatorIsFoundWhereverRealPackagesPutIt) {
  for (const char* path : {"output_validators/v.c", "output_validators/v/v.c",
                           "output_validator/v.c", "output_validator/v/v.c"}) {
    for (const std::string& spec : {version_2025, std::string("validation: custom"),
                                    std::string("problem_format_version: 2023-07-draft")}) {
      EXPECT_EQ(mark_of(graded(with_output(spec, "42") + Files{{path, obedient_}}, parrot)),
                "AC 100")
          << path << spec;
    }
  }
}

TEST_F(Icpc, SeveralValidatorsMustAllAcceptAndGetTheFlags) {
  const Files validators = {{"output_validators/a.c", obedient_},
                            {"output_validators/b.py", "import sys\nsys.exit(int(sys.argv[4]))\n"}};
  const auto mark_with = [&](const std::string& first, const std::string& second) {
    return mark_of(graded(
        with_output("validation: custom\nvalidator_flags: " + second, first) + validators, parrot));
  };
  EXPECT_EQ(mark_with("42", "42"), "AC 100");
  EXPECT_EQ(mark_with("42", "43"), "WA 0");
  EXPECT_EQ(mark_with("43", "42"), "WA 0");
}

TEST_F(Icpc, AValidatorMayBringABuildOrRunScript) {
  const Files built = {{"output_validator/build", "#!/bin/sh\ngcc -O2 v.c -o run\nchmod +x run\n"},
                       {"output_validator/v.c", obedient_}};
  const Files scripted = {{"output_validator/run", "#!/bin/sh\nexit $(cat)\n"}};
  for (const Files& validator : {built, scripted}) {
    EXPECT_EQ(mark_of(graded(with_output(version_2025, "42") + validator, parrot)), "AC 100");
    EXPECT_EQ(mark_of(graded(with_output(version_2025, "43") + validator, parrot)), "WA 0");
  }
}

TEST_F(Icpc, AValidatorRunsInTheSandbox) {
  const fs::path secret = here_.files.write("secret.txt", "x");
  const std::string reader = c_program(R"(return fopen(argv[4], "r") ? 43 : 42;)");
  const Files files = with_tests("validation: custom\nvalidator_flags: " + secret.string());
  EXPECT_EQ(mark_of(graded(files + Files{{"output_validators/v.c", reader}}, parrot)), "AC 100");
}

TEST_F(Icpc, TheStaffsMessageIsNeverShownForASample) {
  const auto message_on = [&](const std::string& folder, const std::string& output) {
    const Files files = {{"data/" + folder + "/1.in", output},
                         {"data/" + folder + "/1.ans", ""},
                         {"output_validator/v.c", obedient_}};
    return graded(with_tests(version_2025, {}) + files, parrot)
        .tests.at(0)
        .evidence.value()
        .message;
  };
  EXPECT_EQ(message_on("sample", "43 teammessage.txt team judgemessage.txt staff"), "team");
  EXPECT_THAT(message_on("sample", "43 judgemessage.txt staff"), Not(HasSubstr("staff")));
  EXPECT_EQ(message_on("secret", "43 judgemessage.txt staff"), "staff");
}

TEST_F(Icpc, LegacyGroupsScoreByTheirGraderFlags) {
  const auto mark_with = [&](const std::string& second_group) {
    const Files settings = {
        {"data/testdata.yaml", "{on_reject: continue, grader_flags: ignore_sample}"},
        {"data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted"},
        {"data/secret/a/testdata.yaml", "{on_reject: break, accept_score: 60, grader_flags: min}"},
        {"data/secret/b/testdata.yaml", second_group}};
    return mark_of(graded(with_tests("type: scoring", {"secret/a/1", "secret/a/2", "secret/b/2"},
                                     {"sample/1", "secret/b/1"}) +
                              settings,
                          parrot));
  };
  EXPECT_EQ(mark_with("{accept_score: 40, grader_flags: min}"), "WA 60");
  EXPECT_EQ(mark_with("{accept_score: 20, grader_flags: sum}"), "WA 60");
  EXPECT_EQ(mark_with("{accept_score: 20, grader_flags: sum always_accept}"), "WA 80");
  EXPECT_EQ(mark_with("{accept_score: 40, reject_score: 20, grader_flags: avg always_accept}"),
            "WA 90");
  EXPECT_EQ(mark_with("{accept_score: 40, grader_flags: max accept_if_any_accepted}"), "AC 100");
}

TEST_F(Icpc, TheFailureThatNamesTheResultIsNotAnIgnoredSamples) {
  const Files files =
      with_tests("type: scoring", {"secret/a/1"}, {"sample/1"}) +
      Files{{"data/testdata.yaml", "{on_reject: continue, grader_flags: ignore_sample}"},
            {"data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted"},
            {"data/secret/b/1.in", "!"},
            {"data/secret/b/1.ans", "!"}};
  const std::string touchy =
      c_program("for (int c; (c = getchar()) != EOF; putchar(c)) if (c == '!') return 1;");
  EXPECT_EQ(mark_of(graded(files, touchy)), "RE 50");
}

TEST_F(Icpc, NewGroupsScoreByTheirAggregationAndWaitForThoseThatTheyRequire) {
  const auto mark_with = [&](const std::string& first, const std::string& second) {
    const Files settings = {{"data/secret/a/test_group.yaml", "max_score: 40\n" + first},
                            {"data/secret/b/test_group.yaml", "max_score: 60\n" + second}};
    return mark_of(graded(with_tests(version_2025 + "type: scoring",
                                     {"sample/1", "secret/a/2", "secret/b/1"}, {"secret/a/1"}) +
                              settings,
                          parrot));
  };
  EXPECT_EQ(mark_with("", ""), "WA 60");
  EXPECT_EQ(mark_with("score_aggregation: min", "require_pass: sample"), "WA 60");
  EXPECT_EQ(mark_with("score_aggregation: sum", ""), "WA 80");
  EXPECT_EQ(mark_with("", "require_pass: secret/a"), "WA 0");
}

TEST_F(Icpc, AValidatorMayGiveTheScoreButNotAnImpossibleOne) {
  const auto mark_with = [&](const std::string& output) {
    return mark_of(graded(with_output(version_2025 + "type: scoring", output) +
                              Files{{"output_validator/v.c", obedient_}},
                          parrot));
  };
  EXPECT_EQ(mark_with("42"), "AC 100");
  EXPECT_EQ(mark_with("42 score.txt 37.5"), "AC 37");
  EXPECT_EQ(mark_with("42 score_multiplier.txt 0.25"), "AC 25");
  for (const char* output : {"42 score.txt 101", "42 score.txt many", "42 score_multiplier.txt 2",
                             "42 score.txt 1 score_multiplier.txt 1"}) {
    EXPECT_EQ(mark_with(output), "JE 0") << output;
  }
}

TEST_F(Icpc, ASubmissionGetsIncludedFilesAndATestsArgumentsAndFiles) {
  const Files files =
      with_output(version_2025 + "constants: {greeting: hello}", "", "hello word file") +
      Files{{"include/cpp/given.h", "#define GIVEN \"{{greeting}}\"\n"},
            {"data/secret/1.yaml", "args: [word]"},
            {"data/secret/1.files/more.txt", "file"}};
  const std::string program = "#include \"given.h\"\n" + c_program(R"(char text[9];
      printf("%s %s %s\n", GIVEN, argv[1], fgets(text, 9, fopen("more.txt", "r")));)");
  EXPECT_EQ(mark_of(graded(files, program)), "AC 100");
}

TEST_F(Icpc, ReadsTheTimeLimitFromAnyOfItsPlaces) {
  Files files = with_tests("");
  files.erase(".timelimit");
  for (const Files& stated :
       {Files{{".timelimit", "2.5\r\n"}}, Files{{"domjudge-problem.ini", "timelimit = '2.5'\r\n"}},
        Files{{"problem.yaml", version_2025 + "limits: {time_limit: 2.5}"}}}) {
    EXPECT_EQ(here_.judge().timed(read(files + stated)).limits.time,
              std::chrono::milliseconds(2500));
  }
  EXPECT_THAT(message_of<BadInput>([&] { here_.judge().timed(read(files)); }),
              HasSubstr("it states no time limit"));
}

TEST_F(Icpc, DerivesTheTimeLimitFromTheSlowestAcceptedSolution) {
  const std::string slow =
      "#include <time.h>\n" +
      c_program(R"(while (clock() < CLOCKS_PER_SEC * 0.21) {} puts("secret/1");)");
  const auto limit_with = [&](const std::string& spec) {
    Files files = with_tests(spec) + Files{{"submissions/accepted/quick.cpp", parrot},
                                           {"submissions/accepted/slow.c", slow},
                                           {"submissions/accepted/other.rs", ""}};
    files.erase(".timelimit");
    return here_.judge().timed(read(files)).limits.time;
  };
  EXPECT_EQ(limit_with(""), std::chrono::seconds(2));
  EXPECT_EQ(limit_with("limits: {time_multiplier: 2}"), std::chrono::seconds(1));
  EXPECT_EQ(limit_with(version_2025 + "limits: {time_resolution: 0.4}"),
            std::chrono::milliseconds(800));
}

TEST_F(Icpc, ShowsATexStatementAsMarkdown) {
  const Problem problem = read(
      with_tests("") +
      Files{{"problem_statement/problem.tex",
             "\\problemname{Echo}\n% draft\nSay \\emph{all} $n$.\n\\section*{Input}\nText.\n"}});
  EXPECT_EQ(problem.title.en, "Echo");
  EXPECT_EQ(read_statement(problem, Tongue::english), "Say *all* $n$.\n## Input\n\nText.\n");
}

TEST_F(Icpc, WhatCannotBeHonouredIsRefusedByName) {
  const std::pair<Files, const char*> cases[] = {
      {{{"problem.yaml", version_2025 + "type: [interactive, multi-pass]"}},
       "`multi-pass` problems are not supported"},
      {{{"problem.yaml", "validation: custom multi-pass"}},
       "`multi-pass` problems are not supported"},
      {{{"problem.yaml", version_2025 + "type: submit-answer"}}, "`submit-answer` problems"},
      {{{"problem.yaml", "problem_format_version: 2031-01"}}, "found `2031-01`"},
      {{{"problem.yaml", "{type: scoring, grading: {objective: min}}"}}, "`min` is not supported"},
      {{{"problem.yaml", "validation: custom"}}, "it needs a program in output_validators/"},
      {{{"problem.yaml", "validator_flags: ignore_order"}}, "has no flag `ignore_order`"},
      {{{"problem.yaml", "validator_flags: float_tolerance"}}, "must be followed by a number"},
      {{{"problem.yaml", "limits: 512"}}, "limits: expected a map"},
      {{{"problem.yaml", version_2025},
        {"data/secret/test_group.yaml",
         "output_validator_args: [float_tolerance, 1, float_absolute_tolerance, 1]"}},
       "repeats a tolerance"},
      {{{"problem.yaml", version_2025 + "type: scoring"},
        {"data/secret/test_group.yaml", "max_score: unbounded"}},
       "no upper bound"},
      {{{"data/testdata.yaml", "grading: custom"}}, "custom graders are not supported"},
      {{{"static_validator/v.py", ""}}, "static validators are not supported"},
      {{{"domjudge-problem.ini", "special_compare = float"}}, "special_compare names a program"},
      {{{"data/secret/2.in", ""}}, "this input has no 2.ans"},
      {{{"data/secret/2.ans", ""}}, "2.ans: this answer has no input"}};
  for (const auto& [change, message] : cases) {
    EXPECT_THAT(refusal_of(with_tests("") + change), HasSubstr(message));
  }
}

TEST_F(Icpc, AValidatorInAMissingLanguageIsNamedAndNeverPassedOver) {
  const Result result = graded(
      with_tests("validation: custom") + Files{{"output_validators/v.rs", "fn main() {}"}}, parrot);
  EXPECT_EQ(result.verdict, Verdict::judge_error);
  EXPECT_THAT(result.fault, HasSubstr("v.rs is in no supported language"));
}

TEST_F(Icpc, NoLinkThatLeavesThePackageIsFollowed) {
  const fs::path outside = here_.files.write("outside.cpp", parrot);
  const fs::path folder =
      write(with_tests(version_2025) +
            Files{{"output_validator/v.c", obedient_}, {"submissions/accepted/.gitkeep", ""}});
  fs::create_symlink(outside, folder / "submissions/accepted/a.cpp");
  EXPECT_THAT(message_of<BadInput>([&] { read_reference(read_problem(folder)); }),
              HasSubstr("a.cpp: this leads out of the package"));

  fs::create_symlink(outside, folder / "output_validator/shared.h");
  EXPECT_THAT(message_of<BadInput>([&] { read_problem(folder); }),
              HasSubstr("shared.h: this leads out of the package"));
}

class IcpcVerify : public Icpc {
 protected:
  const Files sound_ = with_tests("", {}) +
                       Files{{".timelimit", "0.1"},
                             {"data/sample/1.in", "1 2\n"},
                             {"data/sample/1.ans", "3\n"},
                             {"data/secret/1.in", "-1 2\n"},
                             {"data/secret/1.ans", "1\n"},
                             {"input_validators/two.c",
                              c_program(R"(int a; return scanf("%d %d", &a, &a) == 2 ? 42 : 43;)")},
                             {"submissions/accepted/right.cpp", right_sum}};
};

TEST_F(IcpcVerify, HoldsSubmissionsToTheirFoldersAndOnlyWarnsOfWhatRealPackagesDo) {
  const Json report = verified(
      write(sound_ + Files{{"problem.yaml", "{colour: red, limits: {memroy: 64}}"},
                           {"submissions/accepted/other.rs", ""},
                           {"submissions/accepted/old.py", "print 3\n"},
                           {"submissions/accepted/right", std::string("\177ELF\0\0\0\1", 8)},
                           {"submissions/wrong_answer/unsigned.cpp", unsigned_sum},
                           {"submissions/time_limit_exceeded/spins.c", c_program("for (;;) {}")},
                           {"submissions/runtime_error/fails.c", c_program("return 1;")},
                           {"submissions/mixed/either.cpp",
                            unsigned_sum + "// @EXPECTED_RESULTS@: CORRECT, WRONG-ANSWER\n"},
                           {"submissions/drafts/unsigned.cpp", unsigned_sum}}));
  EXPECT_EQ(report["passed"], true) << report;
  EXPECT_EQ(report["solutions"].size(), 5);
  for (const char* warning :
       {"colour: unknown key", "did you mean `memory`", "other.rs is in no supported", "Python 2",
        "nothing says what it should get"}) {
    EXPECT_THAT(findings_in(report), HasSubstr(warning));
  }
}

TEST_F(IcpcVerify, FindsEachBrokenPromise) {
  const std::pair<Files, const char*> cases[] = {
      {{{"submissions/accepted/unsigned.cpp", unsigned_sum}},
       "should get AC, but gets WA on test secret-1"},
      {{{"submissions/wrong_answer/right.cpp", right_sum}}, "should get WA, but gets AC"},
      {{{"submissions/time_limit_exceeded/unsigned.cpp", unsigned_sum}},
       "should get TLE, but gets WA"},
      {{{"submissions/partially_accepted/right.cpp", right_sum}}, "but scores 100"},
      {{{"submissions/submissions.yaml", "accepted/{right,other}.*: {required: [WA]}"}},
       "should get WA"},
      {{{"data/secret/2.in", "1\n"}, {"data/secret/2.ans", ""}},
       "the validator rejects test secret-2"},
      {{{"data/invalid_input/1.in", "1 2\n"}}, "no validator rejects this input"},
      {{{"data/invalid_output/1.in", "1 2\n"},
        {"data/invalid_output/1.ans", "3"},
        {"data/invalid_output/1.out", "3"}},
       "this wrong output is accepted"}};
  for (const auto& [change, message] : cases) {
    const Json report = verified(write(sound_ + change));
    EXPECT_EQ(report["passed"], false) << message;
    EXPECT_THAT(findings_in(report), HasSubstr(message));
  }
}

}  // namespace
}  // namespace judge::testing
