// What a learner and a teacher see must not depend on where the grading is done.
#include "tests/serving/farm.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/checks.hpp"
#include "tests/workers/programs.hpp"

namespace judge::testing {
namespace {

class Contract : public ::testing::TestWithParam<std::string> {
 protected:
  void start() {
    if (GetParam() == "local") {
      served_.start({"--slots", "1"});
      farm_.teacher = served_.add("ada", "teacher");
      return;
    }
    farm_.start_service();
    FarmHand& worker = farm_.prepare_worker("remote");
    // Where that is allowed, the service's files are not even there for it.
    if (run_process({{"unshare", "--mount", "true"}}).status == 0) {
      worker.wrapper = {"unshare",
                        "--mount",
                        "sh",
                        "-ec",
                        R"(mount -t tmpfs none "$0"; mount -t tmpfs none "$1"; shift; exec "$@")",
                        served_.course.path(),
                        served_.here.settings.data};
    }
    worker.start();
    worker.await_start();
  }

  Json graded(const std::string& source, const std::string& problem = "sum") {
    Json result = farm_.teacher->settled(farm_.teacher->submit(source, problem));
    EXPECT_EQ(result["graded_by"], GetParam());
    return result;
  }

  // The version of the tests that the command line uses, with the same secret.
  Json test_set_of(const std::string& problem) {
    const fs::path file = served_.here.files.write("main.cpp", right_sum);
    return Json::parse(served_.here.run({"grade", problem, file, "--json"}).output)["test_set"];
  }

  Farm farm_;
  Served& served_ = farm_.served;
};

INSTANTIATE_TEST_SUITE_P(Workers, Contract, ::testing::Values("local", "remote"),
                         [](const auto& each) { return each.param; });

TEST_P(Contract, GivesEachVerdictAndExplainsIt) {
  served_.course.write("shared/minus.hpp", R"(#define MINUS(a, b) printf("%ld\n", a - b))");
  served_.course.write("shared/minus.cpp", sum_program("MINUS(a, b);", "#include \"minus.hpp\""));
  served_.course.write("sum/checker.cpp", R"(#include "kit/arguments.hpp"
int main(int, char** words) {
  long want = 0, got = 0;
  if (fscanf(fopen(words[2], "r"), "%ld", &want) != 1) return 1;
  return scanf("%ld", &got) == 1 && got == want ? kit::exit_accepted : kit::exit_rejected;
})");
  write_sum_problem(served_.course,
                    {{"checker", "checker.cpp"},
                     {"solutions",
                      "[{file: reference.cpp, expect: AC, reference: true}, "
                      "{file: ../shared/minus.cpp, expect: WA, hint: Add them.}]"}});
  start();
  const Json right = graded(right_sum);
  EXPECT_EQ(right["verdict"], "AC") << right;
  EXPECT_EQ(right["tests"].size(), 6);
  EXPECT_EQ(right["test_set"], test_set_of("sum"));
  const Json wrong = graded(difference);
  EXPECT_EQ(wrong["verdict"], "WA");
  EXPECT_EQ(wrong["tests"][0]["evidence"]["actual"]["text"], "-1\n");
  EXPECT_EQ(wrong["explanation"]["hint"]["en"], "Add them.") << wrong;
  const Json broken = graded("int main() {\n  return missing;\n}\n");
  EXPECT_EQ(broken["verdict"], "CE");
  EXPECT_EQ(broken["explanation"]["line"], 2);
}

TEST_P(Contract, TheLearnerHearsOfTestsWhileOthersStillRun) {
  start();
  Person mei = served_.add("mei");
  const std::string path = mei.submit(sleepy_sum(200));
  std::string heard;
  std::string status_at_first_test;
  mei.send({.path = "/api/v1" + path + "/events", .on_data = [&](std::string_view data) {
              if (heard.append(data).contains("event: test") && status_at_first_test.empty()) {
                status_at_first_test = farm_.teacher->read(path)["status"];
              }
              return true;
            }});
  EXPECT_EQ(status_at_first_test, "running");
  EXPECT_THAT(heard, ::testing::ContainsRegex("running(.*event: test){6}.*done.*settled"));
}

TEST_P(Contract, FollowsEditsAndKeepsToTheLastGoodSpec) {
  start();
  const Json before = graded(right_sum);
  write_sum_problem(served_.course, {{"tests", "[{name: large, input: 3000000000 1}]"}});
  farm_.teacher->api("POST", "/rejudges", {{"submission", before["id"]}});
  wait_until([&] { return farm_.teacher->read("/rejudges/1")["waiting"] == 0; });
  farm_.teacher->api("POST", "/rejudges/1/apply");
  const Json after = farm_.teacher->read("/submissions/1");
  EXPECT_EQ(after["tests"].back()["name"], "large");
  EXPECT_EQ(after["earlier"][0]["test_set"], before["test_set"]);

  served_.course.write("sum/problem.yaml", "tests: [");
  EXPECT_EQ(graded(right_sum)["verdict"], "AC");

  write_sum_problem(served_.course);
  const fs::path generator = served_.course.write("sum/generator.cpp", "int main() { return 7; }");
  const Json fault = graded(right_sum);
  EXPECT_EQ(fault["verdict"], "JE");
  EXPECT_THAT(fault["fault"].get<std::string>(),
              ::testing::StartsWith(generator.string() + ": the generator exited with status 7"));
}

TEST_P(Contract, GradesOtherJudgesPackages) {
  const std::string padding(100'000, ' ');
  served_.course.write("zipped.zip", zip_of({{"inner/1.in", "1 2\r\n" + padding},
                                             {"inner/1.out", "3\r\n"},
                                             {"inner/2.in", "5 5\n"},
                                             {"inner/2.out", "10\n"}}));
  // It states no time limit, which is therefore derived.
  served_.course.write("icpc/problem.yaml", "name: Sum\n");
  served_.course.write("icpc/submissions/accepted/sum.cpp", right_sum);
  served_.course.write("icpc/data/sample/1.in", "1 2\n");
  served_.course.write("icpc/data/sample/1.ans", "3\n");
  const fs::path secret = served_.course.write("icpc/data/secret/2.in", "2 1\n").parent_path();
  fs::create_symlink("../sample/1.ans", secret / "2.ans");
  start();
  for (const char* problem : {"zipped", "icpc"}) {
    const Json right = graded(right_sum, problem);
    EXPECT_EQ(right["verdict"], "AC") << right;
    EXPECT_EQ(right["tests"].size(), 2);
    EXPECT_EQ(right["test_set"], test_set_of(problem));
  }
  const Json wrong = graded(difference, "icpc");
  EXPECT_EQ(wrong["verdict"], "WA");
  EXPECT_FALSE(wrong["explanation"].is_null());
}

TEST_P(Contract, AFloodMakesANewcomerWaitOneRoundAtMost) {
  start();
  Person bo = served_.add("bo");
  Person mei = served_.add("mei");
  Words flood = {bo.submit(sleepy_sum(100))};
  while (flood.size() < 8) flood.push_back(bo.submit(sleepy_sum(30)));
  EXPECT_EQ(mei.settled(mei.submit(right_sum))["verdict"], "AC");
  EXPECT_EQ(bo.read(flood.back())["status"], "queued");
}

}  // namespace
}  // namespace judge::testing
