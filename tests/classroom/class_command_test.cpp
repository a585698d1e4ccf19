#include <csignal>
#include <thread>

#include "judge/classroom/pages.hpp"
#include "judge/service/json.hpp"
#include "judge/store/students.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/disguise.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

class ClassCommand : public ::testing::Test {
 protected:
  ClassCommand() {
    write_sum_problem(here_.files);
    here_.files.write("class.zip", zip_of({{"liwei_11_90_sum.cpp", right_sum},
                                           {"liwei_LATE_12_91_main.cpp", wrong_},
                                           {"<b>eve_13_92_work.zip", "cut short"}}));
  }

  Ended grade_class(const Words& more = {}, const std::string& path = "class.zip") {
    return here_.run(Words{"class", path, "--problem", "./sum"} + more);
  }
  Json history() { return Json::parse(here_.run({"history", "--json"}).output); }
  std::string file(const std::string& name) { return content_of(here_.files.path() / name); }

  Installation here_;
  // Passes the sample, zero and negative, and fails the three random tests.
  const std::string wrong_ = sum_program(R"(printf("%ld\n", a > 999999 ? 0 : a + b); // </pre>)");
};

TEST_F(ClassCommand, GradesGoToTheTerminalTheSheetAndTheHistory) {
  const Ended ended = grade_class({"--out", "grades.csv", "--no-explain"});
  EXPECT_EQ(ended.status, 0) << ended.errors;
  for (const char* part : {"a Canvas download", "all or nothing", "0 late", "cut short"}) {
    EXPECT_THAT(ended.output, HasSubstr(part));
  }
  EXPECT_THAT(file("grades.csv"), HasSubstr("<b>eve,13,,unreadable,,"));
  EXPECT_THAT(file("grades.csv"), HasSubstr("liwei,11,100,AC,100,liwei (canvas 11),\r\n"
                                            "liwei,12,0,WA,0,liwei (canvas 12),sum: late\r\n"));
  EXPECT_EQ(history().size(), 2);
}

TEST_F(ClassCommand, ASecondRunGradesOnlyWhatIsNew) {
  grade_class({"--no-explain"});
  EXPECT_THAT(grade_class({"--no-explain"}).output, HasSubstr("0 newly graded"));
  const Ended by_tests = grade_class({"--no-explain", "--scoring", "tests", "--json"});
  EXPECT_THAT(by_tests.errors, HasSubstr("1 newly graded"));
  EXPECT_EQ(Json::parse(by_tests.output)[1]["score"], 50);
  EXPECT_EQ(history().size(), 2);

  write_sum_problem(here_.files, {{"tests", "[{name: one, input: 1 1}]"}});
  EXPECT_THAT(grade_class().output, HasSubstr("Older tests gave 2 results"));
  EXPECT_EQ(history()[0]["stale"], true);
}

TEST_F(ClassCommand, AnInterruptedRunGoesOnFromWhereItStopped) {
  // The endless program must outlast the wait for the first verdict, and leave it a slot.
  write_sum_problem(here_.files, {{"limits", "{time: 60s, memory: 64MiB}"}});
  here_.files.write("slow/ann.cpp", right_sum);
  here_.files.write("slow/bo.cpp", sum_program("for (volatile int i = 0;; i = 1) {}"));
  Child child(
      here_.launch({"class", "slow", "--problem", "./sum", "--out", "g.csv", "--slots", "8"}));
  for (int tries = 0; tries < 2000 && history().empty(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  child.signal(SIGINT);
  EXPECT_EQ(child.wait().status, 128 + SIGINT);
  EXPECT_FALSE(fs::exists(here_.files.path() / "g.csv"));
  here_.files.write("slow/bo.cpp", wrong_);
  EXPECT_THAT(grade_class({"--no-explain"}, "slow").output, HasSubstr("2 programs, 1 newly"));
}

TEST_F(ClassCommand, AccountsAreJoinedByIdOrByChoiceAndNeverByName) {
  Database& database = here_.judge().database();
  student_named(database, "liwei");
  student_named(database, "second");
  grade_class({"--no-explain"});
  EXPECT_EQ(here_.run({"history", "--student", "liwei"}).output, "No submissions.\n");

  set_roster_id(database, student_named(database, "first"), "s-1");
  here_.files.write("book.csv", "Student,ID,SIS User ID,Lab (5)\nLi Wei,11,s-1,\nLi Wei,12,s-2,\n");
  grade_class(
      {"--no-explain", "--gradebook", "book.csv", "--out", "o.csv", "--account", "12=second"});
  EXPECT_THAT(file("o.csv"), HasSubstr("11,s-1,100\nLi Wei,12,s-2,0\n"));
  const Json results = Json::parse(grade_class({"--no-explain", "--json"}).output);
  EXPECT_EQ(results[0]["student"], "first");
  EXPECT_EQ(results[1]["student"], "second");
  EXPECT_EQ(history().size(), 2);
  EXPECT_THAT(grade_class({"--account", "12=nobody"}).errors, HasSubstr("no account named"));
}

TEST_F(ClassCommand, AFeedbackPageHasItsOwnStudentAloneAndNoHiddenTest) {
  ASSERT_EQ(grade_class({"--report", "report"}).status, 0);
  const std::string page = file("report/feedback/" + feedback_file({"12", "liwei"}));
  const Json failed = Json::parse(grade_class({"--json"}).output)[1];
  ASSERT_TRUE(failed["explanation"].is_object());
  EXPECT_THAT(page, HasSubstr("Wrong answer"));
  EXPECT_THAT(page, HasSubstr(failed["explanation"]["message"].get<std::string>().substr(0, 12)));
  EXPECT_THAT(page, HasSubstr("// &lt;/pre&gt;"));
  here_.run({"generate", "./sum", "--out", "tests"});
  for (const std::string& secret :
       Words{"eve", "(11)", split_words(file("tests/random-1.in"))[0]}) {
    EXPECT_THAT(page.substr(page.find("<body")), Not(HasSubstr(secret)));
  }
  EXPECT_THAT(file("report/index.html"), HasSubstr("&lt;b&gt;eve_13_92_work.zip"));
  EXPECT_THAT(file("report/index.html"), Not(HasSubstr("<b>eve")));
}

TEST_F(ClassCommand, AnOutputNeverReplacesAnInput) {
  here_.files.write("r/grades.csv", "Student,ID,Lab (5)\nLi,11,\n");
  here_.files.write("folder/ann.cpp", right_sum);
  fs::create_symlink("r/grades.csv", here_.files.path() / "link.csv");
  for (const Ended& ended :
       {grade_class({"--out", "./class.zip"}), grade_class({"--out", "nowhere/g.csv"}),
        grade_class({"--gradebook", "link.csv", "--out", "r/grades.csv"}),
        grade_class({"--gradebook", "r/grades.csv", "--out", "o.csv", "--report", "r"}),
        grade_class({"--out", "folder/ann.cpp"}, "folder"),
        grade_class({"--report", "folder/report"}, "folder/")}) {
    EXPECT_EQ(ended.status, 2) << ended.output;
  }
  EXPECT_TRUE(history().empty());
}

TEST_F(ClassCommand, SimilarListsAPairAndShowsItSideBySide) {
  const fs::path programs = source_folder() / "tests/bench/programs/catch-cow";
  fs::copy(programs, here_.files.path() / "cows");
  here_.files.write("cows/<i>.cpp", disguised(content_of(programs / "pairs.cpp"), 1));
  const Ended ended =
      here_.run({"similar", "cows", "--problem", "catch-cow", "--out", "s.html", "--json"});
  EXPECT_EQ(Json::parse(ended.output).at(0)["students"], (Words{"<i>", "pairs"}));
  for (const char* part : {"not findings", "&lt;i&gt;", "class=\"marked\""}) {
    EXPECT_THAT(file("s.html"), HasSubstr(part));
  }
  grade_class({"--no-explain"});
  EXPECT_THAT(here_.run({"similar", "--problem", "./sum"}).output,
              HasSubstr("Compared 2 programs"));
}

TEST_F(ClassCommand, GradescopeGetsAScoreAndPlainText) {
  const auto results = [&](const Words& more) {
    here_.run(Words{"grade", "./sum", "in", "--gradescope", "r.json", "--no-explain"} + more);
    return Json::parse(file("r.json"));
  };
  here_.files.write("in/essay.pdf", "words");
  EXPECT_THAT(results({})["output"].get<std::string>(), HasSubstr("no source files"));
  here_.files.write("in/main.cpp", wrong_);
  EXPECT_EQ(results({})["score"], 0);
  const Json partial = results({"--all-tests", "--points", "15"});
  EXPECT_EQ(partial["score"], 7.5);
  EXPECT_EQ(partial["output_format"], "text");
  EXPECT_EQ(partial["tests"][2]["status"], "failed");
  here_.files.write("sum/reference.cpp", "int main() { return 1; }");
  EXPECT_FALSE(results({}).contains("score"));
}

}  // namespace
}  // namespace judge::testing
