#include <csignal>

#include "tests/web/school.hpp"

namespace judge::testing {
namespace {

using Teaching = School;

TEST_F(Teaching, GradesFollowThePenaltyExtensionsAndOverrides) {
  const std::string due = in_utc(now() - std::chrono::hours(30));
  const std::string path = assign({{"due_at", due}, {"late_penalty", 10}});
  served_.add("=cmd()");
  Person zoe = served_.add("Zoë");
  for (Person* learner : {&mei_, &bo_, &zoe}) learner->settled(learner->submit(right_sum));
  teacher_.api("POST", path + "/extensions", {{"student", "bo"}, {"due_at", "2099-01-01 08:00"}});
  const Json change = {{"student", "Zoë"}, {"problem", "sum"}, {"score", 55}};
  EXPECT_EQ(teacher_.api("POST", path + "/overrides", change).status, 400);
  Json with_reason = change;
  with_reason["reason"] = "Shown in class";
  teacher_.api("POST", path + "/overrides", with_reason);

  EXPECT_EQ(replace_all(teacher_.api("GET", path + "/grades.csv").body, "\"", ""),
            "\xef\xbb\xbfstudent,name,id,sum,total,remarks\r\n"
            "'=cmd(),,,0,0,sum not handed in\r\n"
            "Zoë,,,55,55,sum overridden\r\n"
            "bo,,,100,100,extended to 2099-01-01 08:00\r\n"
            "mei,,,80,80,sum 2 days late\r\n");
  with_reason.erase("score");
  teacher_.api("POST", path + "/overrides", with_reason);
  EXPECT_EQ(zoe.read(path)["grades"][0]["total"], 80);
  EXPECT_EQ(teacher_.read(path)["overrides"].size(), 2);
  EXPECT_EQ(teacher_.read(path)["overrides"][0]["teacher"], "ada");
}

TEST_F(Teaching, ARosterAccountsForEveryRowAndJoinsOnlyById) {
  const auto outcomes = [&](const std::string& roster) {
    const Json rows = teacher_.api("POST", "/roster", {{"roster", roster}}).json();
    Words lines;
    for (const Json& row : rows) lines.push_back(join({row["name"], row["outcome"]}, " "));
    return join(lines, ", ");
  };
  EXPECT_EQ(outcomes("username,name,id\n,王芳,1\n,王芳,2\nmei,Another Mei,3\nagain,Twice,1\n"),
            "1 created, 2 created, mei skipped, again skipped");
  EXPECT_EQ(outcomes("username,id\nrenamed,2\nnew,4\n"), "2 existing, new created");
  EXPECT_EQ(mei_.read("/me")["full_name"], "");
}

TEST_F(Teaching, ARejudgeChangesNothingUntilItIsApplied) {
  const std::string path = mei_.submit(sum_program(R"(printf("%ld\n", a == 7 ? 0 : a + b);)"));
  EXPECT_EQ(mei_.settled(path)["verdict"], "AC");
  write_sum_problem(served_.course, {{"tests", "[{name: seven, input: 7 1}]"}});
  const auto preview = [&] {
    const Json choice = {{"problem", "sum"}, {"only_stale", true}};
    std::string rejudge =
        "/rejudges/" + teacher_.api("POST", "/rejudges", choice).json().at("id").dump();
    wait_until([&] { return teacher_.read(rejudge)["waiting"] == 0; });
    EXPECT_EQ(teacher_.read(rejudge)["submissions"][0]["after"]["verdict"], "WA");
    return rejudge;
  };
  const std::string discarded = preview();
  teacher_.api("POST", discarded + "/discard");
  EXPECT_EQ(teacher_.api("POST", discarded + "/apply").status, 400);
  EXPECT_EQ(mei_.read(path)["verdict"], "AC");
  EXPECT_EQ(mei_.read(path)["stale"], true);

  EXPECT_EQ(teacher_.api("POST", preview() + "/apply").status, 200);
  const Json result = mei_.settled(path);
  EXPECT_EQ(result["score"], 0);
  EXPECT_EQ(result["earlier"].size(), 1);
  EXPECT_FALSE(result["explanation"].is_null());
  EXPECT_EQ(mei_.read("/problems")[0]["solved"], false);
}

TEST_F(Teaching, OwnProblemsAreServedBesideTheCourse) {
  const TemporaryFolder own;
  write_sum_problem(own, {{"title", "Our own"}});
  served_.stop(SIGTERM);
  EXPECT_THAT(message_of<std::runtime_error>([&] { served_.start({"--problems", own.path()}); }),
              HasSubstr("rename one of them"));
  fs::rename(own.path() / "sum", own.path() / "ours");
  served_.start({"--problems", own.path()});
  EXPECT_EQ(mei_.settled(mei_.submit(right_sum, "ours"))["verdict"], "AC");
  const Json problems = mei_.read("/problems");
  EXPECT_EQ(problems[0]["solved"], false);
  EXPECT_EQ(problems[1]["title"], "Our own");
  EXPECT_EQ(problems[1]["solved"], true);
}

}  // namespace
}  // namespace judge::testing
