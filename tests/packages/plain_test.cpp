#include "judge/testset/given.hpp"
#include "tests/packages/fixture.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/saved_as.hpp"

namespace judge::testing {
namespace {

using PlainFolder = Packages;

TEST_F(PlainFolder, PairsEveryUsualNamingAndOrdersByNumber) {
  const std::pair<const char*, const char*> namings[] = {
      {"#.in", "#.out"},         {"sum#.in", "sum#.ans"},       {"#.IN", "#.OUT"},
      {"#.in.txt", "#.out.txt"}, {"input#.txt", "output#.txt"}, {"sum.in#", "sum.ou#"},
      {"in/#.in", "out/#.out"},  {"tests/#.in", "tests/#.out"}};
  for (const auto& [input, answer] : namings) {
    Files files;
    for (const std::string number : {"10", "2", "1"}) {
      files[replace_all(input, "#", number)] = "input " + number;
      files[replace_all(answer, "#", number)] = "answer " + number;
    }
    Words found;
    for (const TestSpec& test : read(files).tests) {
      found.push_back(content_of(test.file) + " " + content_of(test.answer));
    }
    EXPECT_EQ(found, (Words{"input 1 answer 1", "input 2 answer 2", "input 10 answer 10"}))
        << input;
  }
}

TEST_F(PlainFolder, OnlyTestsNamedAsSamplesAreShownAndTheyRunFirst) {
  const Result result =
      graded({{"1.in", "-1 2"}, {"1.out", "1"}, {"sample1.in", "1 2"}, {"sample1.out", "3"}},
             unsigned_sum);
  ASSERT_EQ(outline_of(result), "sample1 AC, 1 WA");
  EXPECT_TRUE(result.tests[0].is_sample);
  EXPECT_FALSE(result.tests[1].is_sample);
}

TEST_F(PlainFolder, AZipMayHaveAWrappingFolderAndJunkAndIsReadAgainWhenItChanges) {
  const auto zip_with = [&](const std::string& answer) {
    return here_.files.write("sum.zip", zip_of({{"sum/1.in", "1 2\n"},
                                                {"sum/1.out", answer},
                                                {"sum/.DS_Store", "x"},
                                                {"__MACOSX/sum/._1.in", "x"}}));
  };
  EXPECT_EQ(outline_of(graded(zip_with("3\n"), here_.source(right_sum))), "1 AC");
  EXPECT_EQ(outline_of(graded(zip_with("333\n"), here_.source(right_sum))), "1 WA");
}

TEST_F(PlainFolder, TestsAsWindowsSavesThemGiveTheSameVerdictAndVersion) {
  // It counts bytes, and so would notice any that were left in.
  const std::string counter =
      c_program(R"(int n = 0; while (getchar() != EOF) ++n; printf("%d\n", n);)");
  const Result clean = graded({{"1.in", "a\nb\n"}, {"1.out", "4\n"}}, counter);
  ASSERT_EQ(clean.verdict, Verdict::accepted);
  const std::function<std::string(const std::string&)> ways[] = {
      [](const std::string& text) { return replace_all(text, "\n", "\r\n"); },
      [](const std::string& text) { return "\xef\xbb\xbf" + text; },
      [](const std::string& text) { return saved_as("UTF-16", replace_all(text, "\n", "\r\n")); }};
  for (const auto& saved : ways) {
    const Result result = graded({{"1.in", saved("a\nb\n")}, {"1.out", saved("4\n")}}, counter);
    EXPECT_EQ(result.verdict, Verdict::accepted);
    EXPECT_EQ(result.test_set, clean.test_set);
  }
}

TEST_F(PlainFolder, ALineEndIsMendedWhereverTheBlocksOfALargeFileMeet) {
  for (std::int64_t size = largest_small_file.count - 3; size < largest_small_file.count + 3;
       ++size) {
    const std::string line(size, 'x');
    const fs::path file = here_.files.write("large.in", join({line, line, ""}, "\r\n"));
    EXPECT_TRUE(read_given(file).read_all() == join({line, line, ""}, "\n")) << size;
  }
}

TEST_F(PlainFolder, TheOutputLimitLeavesRoomForALargeAnswer) {
  const std::string large = std::string(mib(20).count, '7') + "\n";
  here_.settings.cache = here_.files.path() / "cache";
  EXPECT_EQ(mark_of(graded({{"1.in", large}, {"1.out", large}}, parrot)), "AC 100");
}

TEST_F(PlainFolder, WhatWouldChangeAVerdictUnseenIsRefusedByName) {
  const Files one = {{"1.in", "1 2\n"}, {"1.out", "3\n"}};
  EXPECT_THAT(refusal_of(one + Files{{"2.in", ""}}), HasSubstr("2.in: this input has no answer"));
  EXPECT_THAT(refusal_of(one + Files{{"2.out", ""}}), HasSubstr("2.out: this answer has no input"));
  EXPECT_EQ(read(one + Files{{"a.out", ""}}).tests.size(), 1);
  EXPECT_THAT(refusal_of(one + Files{{"checker.cpp", ""}}),
              HasSubstr("checker.cpp: nothing says how to call this"));
  EXPECT_THAT(refusal_of(one + Files{{"other/1.in", ""}}),
              HasSubstr("other: this holds tests too"));
  EXPECT_THAT(refusal_of(one + Files{{"config.yml", ""}}),
              HasSubstr("config.yml: this is not read"));
  EXPECT_THAT(refusal_of(one + Files{{".timelimit", "soon"}}), HasSubstr("expected a time limit"));
  EXPECT_THAT(refusal_of({{"notes.txt", ""}}), HasSubstr("holds no problem.yaml"));
}

TEST_F(PlainFolder, ALinkMayStayInsideButNotLeave) {
  const fs::path folder = write({{"1.in", "1 2\n"}, {"1.out", "3\n"}, {"2.out", "3\n"}});
  fs::create_symlink("1.in", folder / "2.in");
  EXPECT_EQ(outline_of(graded(folder, here_.source(right_sum))), "1 AC, 2 AC");

  fs::remove(folder / "2.in");
  fs::create_symlink(here_.files.write("outside.in", "1 2\n"), folder / "2.in");
  EXPECT_THAT(message_of<BadSpec>([&] { read_problem(folder); }),
              HasSubstr("2.in: this leads out of the package"));
}

}  // namespace
}  // namespace judge::testing
