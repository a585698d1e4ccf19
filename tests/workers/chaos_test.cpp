#include <csignal>
#include <random>

#include "judge/grading/grade.hpp"
#include "judge/store/seeds.hpp"
#include "judge/store/sqlite.hpp"
#include "tests/serving/farm.hpp"
#include "tests/support/checks.hpp"
#include "tests/workers/network.hpp"
#include "tests/workers/programs.hpp"

namespace judge::testing {
namespace {

// A problem and a source.
using Homework = std::pair<std::string, std::string>;

// Three workers, of which the last is at the far end of a cable.
class Chaos : public ::testing::Test {
 protected:
  void start() {
    farm_.lease = "2s";
    farm_.start_service(service_arguments_);
    for (const char* name : {"first", "second", "far"}) {
      workers_.push_back(&farm_.prepare_worker(name));
      if (workers_.size() == 3) workers_.back()->wrapper = network_.far_away();
      restart(*workers_.back());
    }
    while (learners_.size() < 10) {
      learners_.push_back(farm_.served.add("learner" + std::to_string(learners_.size())));
    }
  }

  static void restart(FarmHand& worker) {
    worker.start();
    worker.await_start();
  }

  std::string submit(const Homework& work) {
    Person& learner = learners_[random_() % learners_.size()];
    std::string path = learner.submit(work.second, work.first);
    submitted_.emplace(path, work);
    return path;
  }

  // Gives a submission that the worker is in the middle of.
  std::string catch_at_work(const FarmHand& worker) {
    while (true) {
      Words paths;
      while (paths.size() < workers_.size()) paths.push_back(submit({"sum", sleepy_sum(150)}));
      for (bool any_left = true; std::exchange(any_left, false);) {
        for (const std::string& path : paths) {
          if (farm_.holder_of(path) == worker.name) return path;
          any_left = any_left || farm_.teacher->read(path)["status"] != "done";
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
      }
    }
  }

  // Each strikes while the worker has a job, and ends when that job has its verdict.
  void strike(int mishap, FarmHand& victim) {
    FarmHand& worker = mishap == 4 ? *workers_.back() : victim;
    const std::string path = catch_at_work(worker);
    if (mishap == 0) {
      worker.child.reset();
      restart(worker);
    } else if (mishap == 1) {
      worker.child->signal(SIGSTOP);
      EXPECT_NE(farm_.teacher->settled(path)["graded_by"], worker.name);
      worker.child->signal(SIGCONT);
    } else if (mishap == 2) {
      farm_.broker.destroy();
      farm_.broker.start();
    } else if (mishap == 3) {
      farm_.served.stop(SIGKILL);
      farm_.start_service(service_arguments_);
    } else if (network_.exists()) {
      network_.set_cable(false);
      EXPECT_NE(farm_.teacher->settled(path)["graded_by"], worker.name);
      wait_until([&] { return !has(farm_.worker_names(), worker.name); });
      network_.set_cable(true);
    }
    farm_.teacher->settled(path);
    wait_until([&] { return farm_.worker_names().size() == workers_.size(); });
  }

  // A wave of `wave` submissions comes before each mishap.
  void run_rounds(const std::vector<Homework>& pool, int rounds, int wave) {
    start();
    for (int step = 0; step < 5 * rounds; ++step) {
      for (int count = 0; count < wave; ++count) submit(pool[random_() % pool.size()]);
      strike(step % 5, *workers_[step % 3]);
    }
    // Every worker is back at work, and not merely listed.
    for (const FarmHand* worker : workers_) catch_at_work(*worker);
    for (const auto& [path, work] : submitted_) check(farm_.teacher->settled(path), work);
    SQLite::Database& sql = farm_.served.here.judge().database().sql();
    EXPECT_EQ(sql.execAndGet("SELECT count(*) FROM judgings").getInt(), submitted_.size());
    EXPECT_EQ(sql.execAndGet("SELECT count(*) FROM jobs").getInt(), 0);
    std::cout << submitted_.size() << " submissions, " << 5 * rounds << " mishaps\n";
    if (!network_.exists()) GTEST_SKIP() << "all but the cut ran: only root can make networks";
  }

  void check(const Json& result, const Homework& work) {
    Judge& judge = farm_.served.here.judge();
    if (!on_one_machine_.contains(work)) {
      const std::string& slug = work.first;
      const auto workshop = judge.open(judge.course().find(slug == "sum" ? sum_.string() : slug));
      on_one_machine_[work] =
          grade(farm_.served.here.source(work.second), *workshop, current_seed(judge.database()));
    }
    const Result& expected = on_one_machine_[work];
    EXPECT_EQ(result["verdict"], code_of(expected.verdict)) << result;
    EXPECT_EQ(result["score"], expected.score);
    EXPECT_EQ(result["tests"].size(), expected.tests.size());
    EXPECT_EQ(result["test_set"], expected.test_set);
    EXPECT_EQ(result["explanation"].is_null(), expected.verdict == Verdict::accepted) << result;
  }

  PrivateNetwork network_;
  Farm farm_{network_.address()};
  const fs::path sum_ = farm_.served.course.path() / "sum";
  Words service_arguments_ = {"--slots", "0"};
  std::vector<FarmHand*> workers_;
  std::vector<Person> learners_;
  std::mt19937 random_{1};
  std::map<std::string, Homework> submitted_;
  std::map<Homework, Result> on_one_machine_;
};

TEST_F(Chaos, EachMishapOnceLeavesOneVerdictForEachSubmission) {
  run_rounds({{"sum", right_sum}, {"sum", difference}, {"sum", "int main("}}, 1, 4);
}

// scripts/checks/chaos runs it.
TEST_F(Chaos, DISABLED_FiveHundredSubmissionsGetTheVerdictsOfOneMachine) {
  farm_.served.here.settings.problems = source_folder() / "problems";
  service_arguments_ = service_arguments_ + Words{"--problems", farm_.served.course.path()};
  std::vector<Homework> pool = {{"sum", "int main("}};
  for (const char* slug : {"catch-cow", "castle", "magic-board"}) {
    const Problem problem = farm_.served.here.judge().course().find(slug);
    for (const Solution& solution : problem.solutions) {
      // Most of a class is right, and these are not near a limit.
      const int copies =
          solution.is_right() ? 10 : solution.expected == std::vector{Verdict::wrong_answer};
      pool.insert(pool.end(), copies, {slug, content_of(solution.file)});
    }
  }
  run_rounds(pool, 2, 50);
}

TEST_F(Chaos, AJobThatKillsItsWorkersEndsAsAJudgeErrorAndTakesNoOtherWithIt) {
  farm_.lease = "2s";
  farm_.start_service();
  FarmHand& worker = farm_.add_worker("only", 2);
  Person mei = farm_.served.add("mei");
  const std::string killer = farm_.teacher->submit(sleepy_sum(500));
  const std::string bystander = mei.submit(sleepy_sum(200));
  wait_until([&] { return !farm_.holder_of(bystander).empty(); });
  int deaths = 0;
  wait_until([&] {
    if (!farm_.holder_of(killer).empty()) {
      worker.child.reset();
      ++deaths;
      wait_until([&] { return farm_.holder_of(killer).empty(); });
      restart(worker);
    }
    return farm_.teacher->read(killer)["status"] == "done";
  });
  EXPECT_EQ(deaths, 3);
  EXPECT_EQ(farm_.teacher->read(killer)["verdict"], "JE");
  EXPECT_EQ(mei.settled(bystander)["verdict"], "AC");
}

}  // namespace
}  // namespace judge::testing
