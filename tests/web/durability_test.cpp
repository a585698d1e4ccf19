#include <atomic>
#include <csignal>
#include <random>
#include <thread>

#include "judge/store/sqlite.hpp"
#include "tests/web/school.hpp"

namespace judge::testing {
namespace {

using Surviving = School;

std::string ask_sql(Database& database, const char* sql) {
  return database.sql().execAndGet(sql).getString();
}

struct Acknowledged {
  Id id = 0;
  std::string source;
  bool is_right = false;
};

// As a careful client does: a request that breaks off is sent again under the same key.
void keep_submitting(Person& learner, const std::atomic<bool>& go_on,
                     std::vector<Acknowledged>& kept) {
  while (go_on) {
    const std::string key = learner.secret("name") + std::to_string(kept.size());
    const bool is_right = kept.size() % 3 != 0;
    const std::string source = (is_right ? right_sum : wrong_sum) + "// " + key + "\n";
    const Json body = {{"problem", "sum"}, {"filename", "a.cpp"}, {"source", source}};
    wait_until([&] {
      try {
        const Answer answer =
            learner.send({"POST", "/api/v1/submissions", body.dump(), {"Idempotency-Key: " + key}});
        if (answer.status == 202) kept.push_back({answer.json()["id"], source, is_right});
        return answer.status == 202;
      } catch (const net::Unreachable&) {
        return false;
      }
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(60));
  }
}

// scripts/checks/kills asks for more.
TEST_F(Surviving, KillsAtRandomMomentsLoseNothingAndDoubleNothing) {
  const char* wanted = std::getenv("JUDGE_TEST_KILLS");
  const std::int64_t kills = wanted != nullptr ? parse_integer(wanted).value() : 4;
  teacher_.settled(teacher_.submit(right_sum));
  std::atomic<bool> go_on = true;
  std::vector<Acknowledged> kept[2];
  {
    const std::jthread first([&] { keep_submitting(mei_, go_on, kept[0]); });
    const std::jthread second([&] { keep_submitting(bo_, go_on, kept[1]); });
    std::mt19937 random(1);
    for (std::int64_t kill = 0; kill < kills; ++kill) {
      std::this_thread::sleep_for(std::chrono::milliseconds(random() % 600));
      served_.stop(SIGKILL);
      served_.start();
    }
    go_on = false;
  }
  for (const std::vector<Acknowledged>& ones : kept) {
    for (const Acknowledged& one : ones) {
      const Json result = teacher_.settled("/submissions/" + std::to_string(one.id));
      EXPECT_EQ(result["files"][0]["text"], one.source);
      EXPECT_EQ(result["verdict"], one.is_right ? "AC" : "WA") << result;
      EXPECT_EQ(result["explanation"].is_null(), one.is_right);
    }
  }
  Database& database = served_.here.judge().database();
  const std::string count = std::to_string(kept[0].size() + kept[1].size() + 1);
  EXPECT_EQ(ask_sql(database, "SELECT count(*) FROM submissions"), count);
  EXPECT_EQ(ask_sql(database, "SELECT count(*) FROM judgings"), count);
  EXPECT_EQ(ask_sql(database, "SELECT count(*) FROM jobs"), "0");
  EXPECT_EQ(ask_sql(database, "PRAGMA integrity_check"), "ok");
  std::cout << kills << " kills, " << count << " submissions\n";
}

TEST_F(Surviving, AStopInTheMiddleOfARunIsNotTheLearnersVerdict) {
  const std::string path = mei_.submit(slow_sum);
  for (int stop = 0; stop < 3; ++stop) {
    const auto until_a_test = [](std::string_view data) { return !data.contains("event: test"); };
    mei_.send({.path = "/api/v1" + path + "/events", .on_data = until_a_test});
    served_.stop(SIGTERM);
    served_.start();
  }
  EXPECT_EQ(mei_.settled(path)["verdict"], "AC");
}

TEST_F(Surviving, AProblemEditedInTheMiddleOfARunLeavesThatRunAsItBegan) {
  const std::string path = mei_.submit(slow_sum);
  const auto edit_at_first_test = [&](std::string_view data) {
    if (!data.contains("event: test")) return true;
    served_.course.write("sum/problem.yaml", "tests: [half done");
    served_.course.write("sum/reference.cpp", wrong_sum);
    return false;
  };
  mei_.send({.path = "/api/v1" + path + "/events", .on_data = edit_at_first_test});
  EXPECT_EQ(mei_.settled(path)["verdict"], "AC");
  wait_until([&] { return !teacher_.read("/queue").value("problem_fault", "").empty(); });
  EXPECT_EQ(mei_.get("/problems/sum").status, 200);
  write_sum_problem(served_.course, {{"title", "Mended"}});
  wait_until([&] { return mei_.read("/problems/sum")["title"] == "Mended"; });
}

TEST_F(Surviving, ASecondServiceOnTheSameDataIsRefused) {
  const Ended second = served_.here.run({"serve", "--listen", "127.0.0.1:0"});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.errors, HasSubstr("another `judge serve`"));
}

TEST_F(Surviving, ABackupMadeUnderWayRestoresAccountsSeedAndQueue) {
  const std::string version = mei_.settled(mei_.submit(right_sum))["test_set"];
  const std::string under_way = mei_.submit(slow_sum);
  Served restored;
  fs::create_directory(restored.here.settings.data);
  const fs::path copy = restored.here.settings.data / "judge.db";
  EXPECT_EQ(served_.here.run({"backup", copy}).status, 0);
  EXPECT_EQ(served_.here.run({"backup", copy}).status, 2);
  EXPECT_EQ(fs::status(copy).permissions(), fs::perms::owner_read | fs::perms::owner_write);

  restored.start();
  const Json result = Person(restored.url, {{"token", mei_.secret("token")}}).settled(under_way);
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["test_set"], version);
  EXPECT_EQ(ask_sql(restored.here.judge().database(), "PRAGMA journal_mode"), "wal");
}

TEST(FullDisk, RefusesNewWorkServesReadsAndResumesUnaided) {
  Served served;
  fs::create_directory(served.here.settings.data);
  const Words on_small_disk = {
      "unshare",
      "--map-root-user",
      "--mount",
      "sh",
      "-c",
      R"(mount -t tmpfs -o size=48m none "$0" && cp "$0.db" "$0/judge.db" && exec "$@")",
      served.here.settings.data};
  const Json credentials = Json::parse(served.here.run({"user", "add", "mei", "--json"}).output);
  served.here.run({"backup", "data.db"});
  if (run_process({on_small_disk + Words{"true"}}).status != 0) {
    GTEST_SKIP() << "this host allows no user namespace in which to mount a small disk";
  }
  served.start({}, on_small_disk);
  Person mei(served.url, credentials);
  const std::string path = mei.submit(slow_sum);
  wait_until([&] { return mei.read(path)["status"] != "queued"; });

  const fs::path filler = "/proc/" + std::to_string(served.process()) + "/root" +
                          (served.here.settings.data / "filler").string();
  EXPECT_THROW(File::open(filler, O_WRONLY | O_CREAT, 0600).write(std::string(mib(49).count, 'x')),
               std::system_error);
  const Json source = {{"problem", "sum"}, {"filename", "a.cpp"}, {"source", right_sum}};
  EXPECT_EQ(mei.api("POST", "/submissions", source).status, 503);
  EXPECT_EQ(mei.get("/healthz").status, 503);
  // Long enough for the run to end, and find that its verdict cannot be stored.
  std::this_thread::sleep_for(std::chrono::seconds(2));
  EXPECT_EQ(mei.get(path).status, 200);

  fs::remove(filler);
  EXPECT_EQ(mei.settled(path)["verdict"], "AC");
  EXPECT_EQ(mei.settled(mei.submit(right_sum))["id"], 2);
}

}  // namespace
}  // namespace judge::testing
