#include <set>

#include "judge/web/routes.hpp"
#include "tests/web/school.hpp"

namespace judge::testing {
namespace {

using Access = School;

// Written out here, so that a new route is taken to be the teachers' until it is added.
const std::set<std::string> open_to_anyone = {
    "GET /assets/{version}/{name*}", "GET /sign-in", "POST /sign-in", "GET /setup", "POST /setup",
    "GET /api/v1/openapi.yaml",      "GET /healthz", "GET /metrics"};
const std::set<std::string> open_to_learners = {"GET /",
                                                "GET /chapters/{chapter}",
                                                "GET /problems",
                                                "GET /problems/{problem}",
                                                "GET /problems/{problem}/editorial",
                                                "POST /problems/{problem}/submit",
                                                "POST /problems/{problem}/run",
                                                "POST /submissions",
                                                "POST /runs",
                                                "GET /submissions",
                                                "GET /compare",
                                                "GET /submissions/{id}",
                                                "GET /submissions/{id}/result",
                                                "GET /submissions/{id}/diff",
                                                "GET /submissions/{id}/events",
                                                "GET /events",
                                                "GET /assignments",
                                                "GET /assignments/{id}",
                                                "GET /account",
                                                "POST /account/password",
                                                "POST /account/token",
                                                "POST /sign-out",
                                                "GET /me",
                                                "POST /me/password",
                                                "POST /me/token"};

// With no body, so that little changes. A stream is left after its first piece.
long status_of(Person& person, const web::Route& route) {
  std::string path = replace_all(replace_all(route.pattern, "{id}", "1"), "{problem}", "sum");
  path = replace_all(replace_all(path, "{version}/{name*}", "1/base.css"), "{chapter}", "none");
  path = replace_all(path, "{file*}", "index.html");
  const auto leave = [](std::string_view) { return false; };
  return person.send({route.method, path, "", {"Accept: application/json"}, leave}).status;
}

TEST_F(Access, EveryRouteAnswersEveryRoleRightly) {
  mei_.settled(mei_.submit(right_sum));
  assign();
  Person worker = served_.add("machine", "worker");
  Person forger(served_.url, {{"token", std::string(32, '0')}});
  int count = 0;
  for (const web::Route& route : web::all_routes().all) {
    const std::string name = route.method + " " + route.pattern;
    SCOPED_TRACE(name);
    if (open_to_anyone.contains(name)) {
      EXPECT_NE(status_of(stranger_, route), 401);
      continue;
    }
    EXPECT_EQ(status_of(stranger_, route), 401);
    EXPECT_EQ(status_of(forger, route), 401);
    const bool is_for_workers = route.pattern.starts_with("/worker/");
    EXPECT_EQ(status_of(worker, route), is_for_workers ? 404 : 403);  // There is no broker.
    // Fresh ones, since some routes end the caller's token.
    Person learner = served_.add("learner" + std::to_string(++count));
    Person teacher = served_.add("teacher" + std::to_string(count), "teacher");
    const long status = status_of(learner, route);
    if (!open_to_learners.contains(replace_all(name, "/api/v1", "")) ||
        name.contains("editorial")) {
      EXPECT_EQ(status, 403);
    } else if (name.contains("/submissions/{id}")) {
      EXPECT_EQ(status, 404);
    } else {
      EXPECT_THAT(status, ::testing::AnyOf(200, 400, 404));
    }
    if (is_for_workers) {
      EXPECT_EQ(status_of(teacher, route), 403);
      continue;
    }
    EXPECT_THAT(status_of(teacher, route), ::testing::AnyOf(200, 202, 400, 404));
  }
  EXPECT_GT(count, 50);
}

TEST_F(Access, ALearnerCannotReachAnothersWorkByAnyParameter) {
  mei_.settled(mei_.submit(wrong_sum));
  const std::string own = bo_.submit(right_sum);
  const std::string assignment = assign();
  EXPECT_EQ(bo_.api("GET", own + "/diff?with=1").status, 404);
  EXPECT_EQ(bo_.api("GET", "/submissions?student=mei").status, 403);
  EXPECT_EQ(bo_.api("GET", "/submissions/1").body, bo_.api("GET", "/submissions/99").body);
  for (const std::string& path : Words{"/submissions", assignment}) {
    EXPECT_THAT(bo_.api("GET", path).body, Not(HasSubstr("mei")));
    EXPECT_THAT(bo_.get(path).body, Not(HasSubstr("mei")));
    EXPECT_THAT(teacher_.get(path).body, HasSubstr("mei"));
  }
}

TEST_F(Access, OnlyATeacherSeesAHiddenTestEvenIfTheProgramPrintsIt) {
  const std::string path = mei_.submit(echoing_sum);
  const Json failure = teacher_.settled(path)["tests"].back();
  EXPECT_EQ(failure["name"], "random-1");
  const std::string hidden =
      split_words(failure["evidence"]["input"]["text"].get<std::string>())[0];
  for (const std::string& place :
       Words{path, path + "/result", "/api/v1" + path, "/api/v1/submissions"}) {
    EXPECT_THAT(teacher_.get(place).body, HasSubstr(hidden)) << place;
    EXPECT_THAT(mei_.get(place).body, Not(HasSubstr(hidden))) << place;
  }
}

TEST_F(Access, AnEditorialIsEarnedAndAnAssignmentCanWithholdItAndTheExplanations) {
  const std::string failed = mei_.submit(wrong_sum);
  EXPECT_FALSE(mei_.settled(failed)["explanation"].is_null());
  EXPECT_EQ(mei_.api("GET", "/problems/sum/editorial").status, 403);
  mei_.settled(mei_.submit(right_sum));
  EXPECT_EQ(mei_.read("/problems/sum/editorial")["reference"], right_sum);
  EXPECT_EQ(bo_.api("GET", "/problems/sum/editorial").status, 403);

  assign({{"explanations", false}, {"editorials", false}});
  EXPECT_EQ(mei_.api("GET", "/problems/sum/editorial").status, 403);
  EXPECT_TRUE(mei_.read(failed)["explanation"].is_null());
  EXPECT_TRUE(mei_.read("/submissions")[1]["explanation"].is_null());
  EXPECT_FALSE(teacher_.read(failed)["explanation"].is_null());
}

TEST_F(Access, AnAssignmentAndItsProblemsAreHiddenUntilItOpens) {
  const std::string path = assign({{"opens_at", "2098-01-01 08:00"}});
  const Json source = {{"problem", "sum"}, {"filename", "a.cpp"}, {"source", right_sum}};
  EXPECT_TRUE(mei_.read("/assignments").empty());
  EXPECT_TRUE(mei_.read("/problems").empty());
  EXPECT_EQ(mei_.api("GET", path).status, 404);
  EXPECT_EQ(mei_.api("GET", "/problems/SUM").status, 404);
  EXPECT_EQ(mei_.api("POST", "/submissions", source).status, 404);
  EXPECT_EQ(mei_.api("POST", "/runs", source).status, 404);
  EXPECT_EQ(teacher_.api("GET", "/problems/sum").status, 200);

  teacher_.api("PATCH", path, {{"opens_at", "2020-01-01 08:00"}});
  EXPECT_EQ(mei_.read("/problems").size(), 1);
  EXPECT_EQ(mei_.read(path)["title"], "Week 1");
}

}  // namespace
}  // namespace judge::testing
