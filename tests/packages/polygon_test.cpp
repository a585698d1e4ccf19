#include "tests/packages/fixture.hpp"

namespace judge::testing {
namespace {

// Stands where a package has testlib's header, and ends a program as that does.
constexpr const char* stand_in_testlib = R"(#include <stdio.h>
#include <stdlib.h>
[[noreturn]] inline void quit(int status, const char* text) { fputs(text, stderr); exit(status); }
)";

// Given `STATUS TEXT` as the output, it says and exits so. Other outputs must be the answer.
constexpr const char* obedient_testlib_checker = R"(#include "testlib.h"
int main(int, char** argv) {
  long status, answer;
  char text[99];
  if (fscanf(fopen(argv[2], "r"), "%ld %98[^\n]", &status, text) == 2) quit(status, text);
  if (fscanf(fopen(argv[3], "r"), "%ld", &answer) != 1) quit(3, "FAIL no answer");
  quit(status != answer, status != answer ? "wrong answer " : "ok ");
}
)";

class Polygon : public Packages {
 protected:
  struct Parts {
    Words tests = {""};  ///< The attributes of each.
    std::string in_testset;
    std::string in_assets;
    std::string judging = R"(input-file="" output-file="")";
  };

  static Files package_of(const Parts& parts) {
    std::string tests;
    for (const std::string& attributes : parts.tests) tests += "<test " + attributes + "/>";
    const std::string xml = R"(<?xml version="1.0" encoding="utf-8"?>
        <problem><names><name language="english" value="Sum"/></names>
        <judging )" + parts.judging +
                            R"(><testset name="tests">
          <time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
          <test-count>)" + std::to_string(parts.tests.size()) +
                            R"(</test-count>
          <input-path-pattern>tests/%02d</input-path-pattern>
          <answer-path-pattern>tests/%02d.a</answer-path-pattern>
          <tests>)" + tests +
                            "</tests>" + parts.in_testset + R"(</testset></judging>
        <files><executables><executable><source path="files/gen.cpp"/></executable></executables></files>
        <assets><checker><source path="files/check.cpp"/></checker>)" +
                            parts.in_assets + R"(
          <solutions><solution tag="main"><source path="solutions/right.cpp"/></solution>
          <solution tag="wrong-answer"><source path="solutions/unsigned.cpp"/></solution></solutions>
        </assets></problem>)";
    return {{"problem.xml", xml},
            {"files/testlib.h", stand_in_testlib},
            {"files/check.cpp", obedient_testlib_checker},
            {"files/gen.cpp", c_program(R"(printf("%s %s\n", argv[1], argv[2]);)")},
            {"solutions/right.cpp", right_sum},
            {"solutions/unsigned.cpp", unsigned_sum}};
  }

  std::string mark_for(const std::string& output, const Parts& parts) {
    return mark_of(
        graded(package_of(parts) + Files{{"tests/01", output}, {"tests/01.a", "3"}}, parrot));
  }
};

TEST_F(Polygon, RebuildsMissingTestsAndAnswers) {
  const Files files =
      package_of({.tests = {R"(method="manual")", R"(method="generated" cmd="gen -4 9")"}}) +
      Files{{"tests/01", "1 2\r\n"}};
  const Problem problem = read(files);
  EXPECT_EQ(problem.title.en, "Sum");
  EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(1500));
  EXPECT_EQ(problem.limits.memory, mib(64));
  EXPECT_EQ(outline_of(graded(files, right_sum)), "1 AC, 2 AC");
  EXPECT_EQ(outline_of(graded(files, unsigned_sum)), "1 AC, 2 WA");
}

TEST_F(Polygon, ReadsTestlibsExitStatusAndItsPrefix) {
  const std::pair<const char*, const char*> cases[] = {{"0 ok fine", "AC 100"},
                                                       {"1 wrong answer no", "WA 0"},
                                                       {"2 wrong output format no", "WA 0"},
                                                       {"8 unexpected eof no", "WA 0"},
                                                       {"3 FAIL the jury", "JE 0"},
                                                       {"42 ok", "JE 0"},
                                                       {"0 partially correct (0) no", "WA 0"}};
  for (const auto& [output, mark] : cases) EXPECT_EQ(mark_for(output, {}), mark) << output;
}

TEST_F(Polygon, ACheckerMayGivePointsOrAPercentage) {
  Parts parts{.tests = {R"(points="10")"}};
  EXPECT_EQ(mark_for("7 points 4 some", parts), "WA 40");
  EXPECT_EQ(mark_for("7 points 10", parts), "AC 100");
  EXPECT_EQ(mark_for("7 points 11", parts), "JE 0");
  parts.in_testset =
      "<treat-points-from-checker-as-percent>true</treat-points-from-checker-as-percent>";
  EXPECT_EQ(mark_for("7 points 11", parts), "WA 11");
}

TEST_F(Polygon, GroupsScoreByTheirPolicyAndDependencies) {
  const auto mark_with = [&](const std::string& policy, const std::string& dependency) {
    return mark_of(graded(
        package_of(
            {.tests = {R"(cmd="gen 1 1" group="a" points="20")",
                       R"(cmd="gen -1 1" group="a" points="20")",
                       R"(cmd="gen 2 1" group="b" points="60")"},
             .in_testset = R"(<groups><group name="a" points-policy=")" + policy +
                           R"("/><group name="b" points-policy="complete-group"><dependencies>)" +
                           dependency + "</dependencies></group></groups>"}),
        unsigned_sum));
  };
  EXPECT_EQ(mark_with("complete-group", ""), "WA 60");
  EXPECT_EQ(mark_with("each-test", ""), "WA 80");
  EXPECT_EQ(mark_with("each-test", R"(<dependency group="a"/>)"), "WA 20");
}

TEST_F(Polygon, TheCheckerReadsWhatTheInteractorLogged) {
  const Files files =
      package_of({.in_assets = R"(<interactor><source path="files/host.cpp"/></interactor>)"}) +
      Files{{"tests/01", "-1 5\n"}, {"files/host.cpp", c_program(R"(char line[99];
          fputs(fgets(line, 99, fopen(argv[1], "r")), stdout);
          fflush(stdout);
          if (!fgets(line, 99, stdin)) return 1;
          fputs(line, fopen(argv[2], "w"));)")}};
  EXPECT_EQ(mark_of(graded(files, right_sum)), "AC 100");
  EXPECT_EQ(mark_of(graded(files, unsigned_sum)), "WA 0");
  EXPECT_EQ(mark_of(graded(files, c_program(""))), "WA 0");
}

TEST_F(Polygon, VerifyRunsTheValidatorsAndHoldsSolutionsToTheirTags) {
  const auto report_with = [&](const std::string& call) {
    return verified(write(
        package_of(
            {.tests = {"cmd='" + call + "'"},
             .in_assets =
                 R"(<validators><validator><source path="files/val.cpp"/></validator></validators>)"}) +
        Files{{"files/val.cpp", sum_program("return b < 10 ? 0 : 3;")}}));
  };
  EXPECT_EQ(report_with("gen -1 1")["findings"], Json::array());
  EXPECT_EQ(findings_in(report_with("gen -1 10")), "the validator rejects test 1\n");
  EXPECT_EQ(findings_in(report_with("gen 1 1")), "unsigned.cpp should get WA, but gets AC\n");
}

TEST_F(Polygon, WhatCannotBeHonouredIsRefusedByName) {
  EXPECT_THAT(refusal_of(package_of({.judging = R"(run-count="2")"})), HasSubstr("multi-pass"));
  EXPECT_THAT(refusal_of(package_of({})), HasSubstr("test 1 has neither a file nor a generator"));
  EXPECT_THAT(refusal_of({{"problem.xml", "<problem><judging>"}}), HasSubstr("not valid XML"));
  EXPECT_THAT(refusal_of({{"problem.xml", "<fps/>"}}), HasSubstr("FPS files are not supported"));

  Files files = package_of({.tests = {R"(cmd="gen 1 1")"}});
  files.erase("files/testlib.h");
  EXPECT_THAT(graded(files, right_sum).fault, HasSubstr("does not bring testlib.h"));
}

}  // namespace
}  // namespace judge::testing
