#include <csignal>

#include "judge/base/archive.hpp"
#include "tests/web/school.hpp"

namespace judge::testing {
namespace {

const std::string canvas_gradebook =
    "Student,ID,SIS User ID,Section,Sum (7)\r\n    Points Possible,,,,10.00\r\n"
    "\"Li, Mei\",11,S1,A,\r\n\"<b>, Bo\",12,S2,A,\r\nThree,13,S3,A,\r\nAbsent,14,S4,A,\r\n";

class Uploading : public School {
 protected:
  Answer upload(const NamedBytes& files, NamedBytes more = {}) {
    more.insert(more.end(), {{"download:class.zip", zip_of(files)}, {"problems", "sum"}});
    return teacher_.post_form("/uploads", more);
  }

  std::string settled(const Answer& uploaded) {
    std::string path = "/uploads/" + uploaded.json().at("id").dump();
    wait_until([&] {
      const Json state = teacher_.read(path);
      return state["waiting"] == 0 && state["explaining"] == 0;
    });
    return path;
  }

  std::string fetch(const std::string& path) { return teacher_.api("GET", path).body; }
};

TEST_F(Uploading, GivesTheFilesThatTheCommandGivesAndSharesItsResults) {
  const NamedBytes files = {{"limei_LATE_11_1_main-2.cpp", right_sum},
                            {"bo_12_2_sum.cpp", echoing_sum},
                            {"three_13_3_work.zip", "broken"},
                            {"__MACOSX/._a", ""}};
  const std::string path = settled(
      upload(files, {{"gradebook:book.csv", canvas_gradebook}, {"accounts", "11=mei\r\n\r\n"}}));
  EXPECT_EQ(fetch(path + "/gradebook.csv"),
            replace_all(replace_all(canvas_gradebook, "S1,A,", "S1,A,10"), "S2,A,", "S2,A,0"));
  EXPECT_EQ(mei_.read("/submissions")[0]["verdict"], "AC");

  Installation& here = served_.here;
  here.files.write("class.zip", zip_of(files));
  here.files.write("book.csv", canvas_gradebook);
  EXPECT_THAT(here.run(split_words("class class.zip --problem sum --gradebook book.csv "
                                   "--out filled.csv --report report"))
                  .output,
              HasSubstr("2 programs, 0 newly graded"));
  // The class report says when it was made.
  const auto timeless = [](const std::string& page) { return page.substr(page.find("mean") + 1); };
  const fs::path unpacked = here.files.path() / "unpacked";
  unpack_archive(here.files.write("report.zip", fetch(path + "/report.zip")), unpacked,
                 {mib(1), 100});
  int count = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(here.files.path() / "report")) {
    if (fs::is_directory(file)) continue;
    const fs::path name = file.lexically_relative(here.files.path() / "report");
    const std::string expected = timeless(content_of(file));
    EXPECT_EQ(timeless(fetch(fs::path(path) / "report" / name)), expected) << name;
    EXPECT_EQ(timeless(content_of(unpacked / name)), expected) << name;
    EXPECT_EQ(expected.contains("<b>, Bo"), name == "grades.csv") << name;
    ++count;
  }
  EXPECT_EQ(count, 6);
}

TEST_F(Uploading, SurvivesAKillAndGradesOnlyWhatIsNew) {
  const NamedBytes files = {{"ann/main.cpp", slow_sum}, {"ben/main.cpp", echoing_sum}};
  const Answer first = upload(files);
  EXPECT_EQ(teacher_.api("GET", "/uploads/1/report/grades.csv").status, 409);
  EXPECT_EQ(upload(files).status, 202);
  served_.stop(SIGKILL);
  served_.start();
  EXPECT_THAT(replace_all(fetch(settled(first) + "/report/grades.csv"), "\"", ""),
              ::testing::AllOf(HasSubstr("ann,ann,100,AC"), HasSubstr("ben,ben,0,WA")));
  const Json results = teacher_.read("/submissions");
  ASSERT_EQ(results.size(), 2);
  for (const Json& result : results) EXPECT_TRUE(result["earlier"].empty());
  EXPECT_EQ(upload(files).json()["waiting"], 0);

  // Only the program that stopped at a failed test has more to run.
  const Answer by_tests = upload(files, {{"scoring", "tests"}});
  EXPECT_EQ(by_tests.json()["waiting"], 1);
  EXPECT_THAT(replace_all(fetch(settled(by_tests) + "/report/grades.csv"), "\"", ""),
              ::testing::ContainsRegex("ben,ben,[1-9][0-9],WA"));
}

TEST_F(Uploading, NoScoreByTestsComesFromARejudgeThatStoppedEarly) {
  const std::string other =
      settled(upload({{"cy/main.cpp", sum_program(R"(printf("%ld\n", a == 7 ? 0 : a + b);)")}},
                     {{"scoring", "tests"}}));
  write_sum_problem(served_.course, {{"tests", "[{name: x, input: 7 1}, {name: y, input: 1 1}]"}});
  teacher_.api("POST", "/rejudges", {{"student", "cy (class)"}});
  wait_until([&] { return teacher_.api("POST", "/rejudges/1/apply").status == 200; });
  EXPECT_THAT(fetch(other + "/report/grades.csv"), HasSubstr("not on every test"));
}

TEST_F(Uploading, ABadOneIsRefusedWithTheCauseAndStoresNothing) {
  const NamedBytes files = {{"ann/main.cpp", right_sum}};
  const std::pair<Answer, const char*> refusals[] = {
      {upload({{"../a.cpp", right_sum}}), "../a.cpp"},
      {teacher_.post_form("/uploads", {{"download:x.zip", "text"}, {"problems", "sum"}}), "x.zip"},
      {teacher_.post_form("/uploads", {{"download", zip_of(files)}}), "at least one problem"},
      {upload(files, {{"gradebook:book.csv", canvas_gradebook}}), "the id of no student"},
      {upload(files, {{"gradebook:empty.csv", ""}}), "empty.csv"},
      {upload(files, {{"accounts", "ann=nobody"}}), "no account named"},
      {upload(files, {{"assign", "ann/a.cpp"}}), "FILE=PROBLEM"},
      {upload(files, {{"scoring", "kind"}}), "`all` or `tests`"}};
  for (const auto& [answer, cause] : refusals) {
    EXPECT_EQ(answer.status, 400) << cause;
    EXPECT_THAT(answer.body, HasSubstr(cause));
  }
  EXPECT_TRUE(teacher_.read("/uploads").empty());
  EXPECT_EQ(teacher_.read("/users").size(), 3);
}

}  // namespace
}  // namespace judge::testing
