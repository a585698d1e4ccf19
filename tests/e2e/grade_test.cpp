#include "tests/e2e/command_line.hpp"

namespace judge::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::StartsWith;

TEST_F(CommandLine, GradesAProblemOfTheCourseAndRemembersIt) {
  const Ended graded =
      here_.run({"grade", "1097", source_folder() / "reference/pond-count/union_find.cpp",
                 "--student", "mei"});
  EXPECT_EQ(graded.status, 0);
  EXPECT_THAT(graded.output, AllOf(HasSubstr("AC  Accepted"), Not(HasSubstr("\x1b"))));
  EXPECT_EQ(graded.errors, "");
  EXPECT_THAT(judge("history").output, AllOf(HasSubstr("mei"), HasSubstr("pond-count")));
  EXPECT_EQ(json_from("list --student mei").at(0).at("solved"), true);
  EXPECT_EQ(json_from("list --student bo").at(0).at("solved"), false);
}

TEST_F(CommandLine, TheJsonResultHasTheDocumentedShapeAndIsWhatWasStored) {
  Json result = json_from("grade ./sum wrong.cpp --student mei --no-explain");
  const Json expected = {{"id", 1},           {"problem", "sum"},      {"student", "mei"},
                         {"language", "cpp"}, {"status", "done"},      {"verdict", "WA"},
                         {"score", 0},        {"compiler_output", ""}, {"explanation", nullptr}};
  for (const auto& [key, value] : expected.items()) EXPECT_EQ(result.at(key), value) << key;
  EXPECT_GT(result.at("memory_kib"), 0);
  EXPECT_EQ(result.at("tests").back().at("name"), "random-1");
  Json stored = json_from("history").at(0);
  result.erase("judged_at");
  stored.erase("judged_at");
  EXPECT_EQ(stored, result);
}

TEST_F(CommandLine, TheExitStatusTellsWhoseFaultItWas) {
  EXPECT_EQ(judge("grade ./sum right.cpp").status, 0);
  EXPECT_EQ(judge("grade ./sum wrong.cpp").status, 1);
  here_.files.write("sum/reference.cpp", "int main() { return 1; }");
  const Ended broken = judge("grade ./sum right.cpp");
  EXPECT_EQ(broken.status, 3);
  EXPECT_THAT(broken.output,
              AllOf(HasSubstr("JE"), HasSubstr("the reference exited with status 1")));
}

TEST_F(CommandLine, AFailedSampleIsShownWithTheDifferenceMarked) {
  here_.files.write("a.cpp", sum_program(R"(puts("3 \x1b[2J");)"));
  EXPECT_THAT(judge("grade ./sum a.cpp").output,
              AllOf(HasSubstr("Input:\n    1 | 1 2\n"), HasSubstr("Expected:\n    1 | 3\n"),
                    HasSubstr("1 | 3 \\x1b[2J\n          ^^^^^^^\n")));
}

TEST_F(CommandLine, AHiddenTestIsShownOnlyOnRequest) {
  ASSERT_EQ(judge("generate ./sum --out tests").status, 0);
  const std::string hidden = content_of(here_.files.path() / "tests/random-1.in").substr(0, 7);
  for (const char* line : {"grade ./sum wrong.cpp", "grade ./sum wrong.cpp --json --all-tests",
                           "history 1", "history 2 --json", "history --json", "history --csv"}) {
    const Ended ended = judge(line);
    EXPECT_THAT(ended.output + ended.errors, AllOf(HasSubstr("WA"), Not(HasSubstr(hidden))))
        << line;
  }
  EXPECT_THAT(judge("history 1 --reveal").output, HasSubstr(hidden));
}

TEST_F(CommandLine, OutputThatIsNotUtf8StillGivesValidJson) {
  here_.files.write("a.cpp", sum_program("putchar(0xff);"));
  EXPECT_EQ(json_from("grade ./sum a.cpp").at("verdict"), "WA");
  EXPECT_EQ(json_from("history 1").at("verdict"), "WA");
}

TEST_F(CommandLine, SamplesAloneAreNotStored) {
  const Json result = json_from("grade ./sum wrong.cpp --samples");
  EXPECT_EQ(result.at("verdict"), "AC");
  EXPECT_EQ(result.at("tests").size(), 1);
  EXPECT_EQ(json_from("history"), Json::array());
}

TEST_F(CommandLine, TwoInstallationsWithOneSeedGradeAlike) {
  const Installation other;
  const auto version_at = [&](const Installation& place) {
    const Words arguments = {"generate", here_.files.path() / "sum", "--out", "tests", "--json"};
    return Json::parse(place.run(arguments).output).at("test_set");
  };
  EXPECT_NE(version_at(other), version_at(here_));
  ASSERT_EQ(other.run({"seed", "set", judge("seed show").output}).status, 0);
  EXPECT_EQ(version_at(other), version_at(here_));
  ASSERT_EQ(judge("seed new").status, 0);
  EXPECT_NE(version_at(other), version_at(here_));
}

TEST_F(CommandLine, HistoryIsFilteredAndItsCsvHoldsNoFormula) {
  here_.run({"grade", "./sum", "right.cpp", "--student", "=1+1, \"x\""});
  judge("grade ./sum wrong.cpp --student 梅");
  EXPECT_THAT(judge("history --csv --verdict ac").output,
              AllOf(HasSubstr(",\"'=1+1, \"\"x\"\"\",sum,cpp,AC,100,"), Not(HasSubstr("梅"))));
  EXPECT_EQ(json_from("history --student 梅 --problem sum --since 1h").size(), 1);
  EXPECT_EQ(json_from("history --since 2999-01-01").size(), 0);
}

TEST_F(CommandLine, TheListIsTheSameFromTheCacheAndFollowsAnEdit) {
  for (const char* line : {"list --json", "list --lang zh"}) {
    const TemporaryFolder cache;
    here_.settings.cache = cache.path();
    const Ended first = judge(line);
    EXPECT_EQ(first.status, 0) << first.errors;
    EXPECT_EQ(judge(line).output, first.output);
  }
  here_.settings.cache = shared_cache();
  const TemporaryFolder course;
  here_.settings.problems = course.path();
  for (const char* title : {"Sum", "Renamed"}) {
    write_sum_problem(course, {{"title", title}});
    EXPECT_EQ(json_from("list").at(0).at("title"), title);
  }
}

TEST_F(CommandLine, RunsAProgramOnTheUsersOwnInput) {
  const Ended ended = judge("run right.cpp", "20 22\n");
  EXPECT_EQ(ended.status, 0);
  EXPECT_EQ(ended.output, "42\n");
  EXPECT_THAT(ended.errors, StartsWith("Finished"));
  here_.files.write("a.cpp", "int main() { for (volatile int i;; i = 0); }");
  EXPECT_EQ(json_from("run a.cpp --time 50ms").at("verdict"), "TLE");
}

TEST_F(CommandLine, AStatementIsPlainTextInEitherTongue) {
  EXPECT_THAT(
      judge("statement pond-count").output,
      AllOf(HasSubstr("1 ≤ N, M ≤ 1000"), HasSubstr("Sample input 1"), HasSubstr("256 MiB")));
  EXPECT_THAT(judge("statement 1097 --lang zh").output, StartsWith("池塘计数"));
  EXPECT_THAT(judge("editorial pond-count").output, HasSubstr("int main("));
}

TEST_F(CommandLine, NoTextOfTheCourseShowsRawMaths) {
  for (const Json& problem : json_from("list")) {
    for (const std::string command : {"statement", "editorial", "editorial --chapter"}) {
      for (const char* tongue : {" --lang en ", " --lang zh "}) {
        const std::string line = command + tongue + problem.at("slug").get<std::string>();
        const Ended ended = judge(line);
        EXPECT_EQ(ended.status, 0) << line;
        EXPECT_THAT(ended.output, Not(::testing::ContainsRegex(R"(\$|\\[a-z]{2})"))) << line;
      }
    }
  }
}

TEST_F(CommandLine, BadInputGivesOneClearMessageAndStoresNothing) {
  here_.files.write("empty.cpp", " \n");
  here_.files.write("binary.cpp", content_of("/bin/true"));
  here_.files.write("large.cpp", std::string((1 << 20) + 1, ' '));
  here_.files.write("notes.txt", right_sum);
  here_.files.write("broken/problem.yaml", "title: a\nlimits: {time: soon, memory: 8MiB}\n");
  const std::pair<const char*, const char*> cases[] = {
      {"grade pond-cont right.cpp", "did you mean `pond-count`"},
      {"grade ./sum absent.cpp", "absent.cpp: No such file"},
      {"grade ./sum empty.cpp", "empty.cpp is empty"},
      {"grade ./sum binary.cpp", "binary"},
      {"grade ./sum large.cpp", "the limit is 1 MiB"},
      {"grade ./sum notes.txt", "--language"},
      {"grade ./broken right.cpp", "problem.yaml:2: "},
      {"grade right.cpp ./sum", "the problem comes first"},
      {"prepare cpp:c++2:map", "gnu++17"},
      {"grade ./sum", "FILE is required"},
      {"grade ./sum right.cpp --slots many", "--slots"},
      {"grade ./sum right.cpp --slots 0", "--slots"},
      {"grade ./sum right.cpp --student \x1b[2J", "name"},
      {"grdae", "did you mean `grade`"},
      {"history 7", "no submission 7"},
      {"history --verdict OK", "AC, WA"},
      {"history --since yesterday", "7d"},
      {"run right.cpp --time 2", "unit"},
      {"seed set", "judge seed set TEXT"},
      {"generate ./sum --out right.cpp/tests", "cannot write"}};
  for (const auto& [line, message] : cases) {
    const Ended ended = judge(line);
    EXPECT_EQ(ended.status, 2) << line;
    EXPECT_EQ(ended.output, "") << line;
    EXPECT_THAT(ended.errors, AllOf(StartsWith("judge: "), HasSubstr(message), EndsWith("\n")));
  }
  EXPECT_EQ(judge("history").output, "No submissions.\n");
}

TEST_F(CommandLine, ADataFolderThatCannotBeWrittenIsNamed) {
  here_.settings.data = here_.files.path() / "right.cpp/data";
  const Ended ended = judge("grade ./sum right.cpp");
  EXPECT_EQ(ended.status, 2);
  EXPECT_THAT(ended.errors, AllOf(HasSubstr("right.cpp/data"), HasSubstr("JUDGE_DATA")));
}

TEST_F(CommandLine, ClosedOrFullStandardFilesAreHandled) {
  const auto status_with = [&](const std::string& line, const std::string& redirection) {
    Launch launch = here_.launch(split_words(line));
    launch.words = Words{"sh", "-c", "exec \"$@\" " + redirection, "sh"} + launch.words;
    return run_process(launch).status;
  };
  EXPECT_EQ(status_with("grade ./sum right.cpp", "> /dev/full"), 3);
  EXPECT_EQ(status_with("grade ./sum right.cpp", "<&- >&- 2>&-"), 0);
  EXPECT_EQ(status_with("run right.cpp", "<&-"), 1);
}

TEST_F(CommandLine, ALowLimitOfTheShellIsNoVerdict) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer cannot start under such a limit";
#endif
  here_.files.write("wide.cpp", sum_program(R"(char* volatile all = (char*)malloc(1 << 30);
                                               if (!all) abort(); printf("%ld", a + b);)"));
  ASSERT_EQ(judge("grade ./sum wide.cpp").status, 0);
  for (const std::string limit : {"v", "d"}) {
    Launch launch = here_.launch({"grade", "./sum", "wide.cpp"});
    launch.words =
        Words{"sh", "-c", "ulimit -" + limit + " 900000; exec \"$@\"", "sh"} + launch.words;
    const Ended ended = run_process(launch);
    EXPECT_EQ(ended.status, 3) << ended.output;
    EXPECT_THAT(ended.errors, HasSubstr("ulimit -H" + limit));
  }
}

TEST_F(CommandLine, TheCompilerIsTheFirstOnPathAndItsNeighboursStayHidden) {
  const std::string installed(trim(run_process({{"sh", "-c", "command -v g++"}}).output));
  const TemporaryFolder tools("/var/tmp");  // The sandbox has a /tmp of its own.
  fs::permissions(tools.path(), fs::perms(0755));
  const fs::path script =
      tools.write("g++", std::format("#!/bin/sh\nexec {} -DFROM_SCRIPT \"$@\"\n", installed));
  fs::permissions(script, fs::perms(0755));
  const fs::path neighbour = tools.write("neighbour.h", "");
  here_.files.write("marked.cpp", std::format(R"(#include <cstdio>
#ifndef FROM_SCRIPT
#error
#endif
int main() {{
  long long a, b;
  if (!std::fopen("{}", "r") && std::scanf("%lld %lld", &a, &b) == 2) std::printf("%lld", a + b);
}})",
                                              neighbour.string()));
  Launch launch = here_.launch({"grade", "./sum", "marked.cpp"});
  launch.environment["PATH"] = script.parent_path().string() + ":" + std::getenv("PATH");
  const Ended ended = run_process(launch);
  EXPECT_EQ(ended.status, 0) << ended.output << ended.errors;
}

TEST_F(CommandLine, AMissingCompilerIsNoVerdict) {
  Launch launch = here_.launch({"grade", "./sum", "right.cpp"});
  launch.environment["PATH"] = here_.files.path();
  const Ended ended = run_process(launch);
  EXPECT_EQ(ended.status, 3);
  EXPECT_THAT(ended.errors, HasSubstr("apt-get install g++"));
  EXPECT_EQ(json_from("history"), Json::array());
}

}  // namespace
}  // namespace judge::testing
