// When it is the host that misbehaves, the learner's verdict must not change.
#include <unistd.h>

#include <csignal>
#include <future>

#include "tests/containment/arena.hpp"

namespace judge::testing {
namespace {

using namespace std::chrono_literals;

class Mishaps : public Arena {
 protected:
  struct InFlight {
    pid_t supervisor = 0;
    pid_t program = 0;
    std::future<Trial> trial;
  };

  /// Returns once the program is in `state`.
  InFlight start(const std::string& fixture, char state,
                 const ProblemLimits& limits = roomy_limits) {
    InFlight running{.trial = std::async(std::launch::async, [=, this] {
                       return attempt(programs_[fixture], limits);
                     })};
    const bool seen = eventually([&] {
      for (const pid_t supervisor : descendants_of(::getpid())) {
        const std::vector<pid_t> below = descendants_of(supervisor);
        if (below.size() != 1 || !runs_a_submission(below[0]) || state_of(below[0]) != state)
          continue;
        running.supervisor = supervisor;
        running.program = below[0];
      }
      return running.program != 0;
    });
    if (!seen) throw std::runtime_error(fixture + " was never seen to run");
    return running;
  }

  Trial attempt_for(std::chrono::milliseconds time, Duration limit) {
    test_.input = File::in_memory(std::to_string(time.count()));
    return attempt(programs_["slow_by_a_little"], {.time = limit});
  }
};

TEST_P(Mishaps, AProgramKilledFromOutsideIsRunAgain) {
  enter({"slow_by_a_little"});
  test_.input = File::in_memory("300");
  InFlight running = start("slow_by_a_little", 'R');
  ::kill(running.program, SIGKILL);
  EXPECT_EQ(running.trial.get().verdict, Verdict::accepted);
}

TEST_P(Mishaps, AProgramDiesWithItsSupervisorAndIsRunAgain) {
  enter({"sleeps"});
  InFlight running = start("sleeps", 'S', brief_limits);
  ::kill(running.supervisor, SIGKILL);
  EXPECT_TRUE(eventually([&] { return state_of(running.program) == 'Z'; }));
  EXPECT_THAT(running.trial.get().reason, HasSubstr("idle"));
  expect_no_trace();
}

TEST_P(Mishaps, TheCgroupHoldsWhileTheSupervisorIsHeldUp) {
  if (!GetParam().has_cgroup) GTEST_SKIP() << "this mode has no cgroup";
  enter({"grows_when_resumed", "kills_itself"});
  {
    InFlight running = start("grows_when_resumed", 'T');
    ::kill(running.supervisor, SIGSTOP);
    ::kill(running.program, SIGCONT);
    EXPECT_TRUE(eventually([&] { return state_of(running.program) == 'Z'; }));
    ::kill(running.supervisor, SIGCONT);
    const Trial trial = running.trial.get();
    EXPECT_EQ(trial.verdict, Verdict::memory_limit);
    EXPECT_EQ(trial.outcome.code, SIGKILL);
    EXPECT_LT(trial.outcome.memory, mib(300));
  }
  EXPECT_EQ(attempt(programs_["kills_itself"]).verdict, Verdict::runtime_error);
  expect_no_trace();
}

TEST_P(Mishaps, OutputThatTheJudgeKeepsIsNoLaterProgramsMemory) {
  if (!GetParam().has_cgroup) GTEST_SKIP() << "this mode has no cgroup";
  enter({"touches_24_mib"});
  const sandbox::Command chatty{
      .arguments = {"/usr/bin/head", "-c", "60M", "/dev/stdin"},
      .input = File::in_memory(std::string(mib(60).count, 'x')),
      .limits = {.cpu_time = 20s, .wall_time = 20s, .memory = mib(32), .output = mib(64)}};
  std::vector<File> kept;
  for (int i = 0; i < 6; ++i) {
    const sandbox::Outcome outcome = slots().run(chatty);
    EXPECT_TRUE(outcome.exited_with(0)) << outcome.errors;
    kept.push_back(outcome.output);
    EXPECT_EQ(attempt(programs_["touches_24_mib"]).verdict, Verdict::accepted);
  }
}

IN_EVERY_MODE(Mishaps);

class Fairness : public Mishaps {};

TEST_P(Fairness, OnlyANearMissIsRunAgain) {
  enter({"slow_by_a_little"});
  const Trial near = attempt_for(305ms, 300ms);
  EXPECT_EQ(near.verdict, Verdict::time_limit);
  EXPECT_EQ(near.attempts, 3);
  const Trial far = attempt_for(600ms, 300ms);
  EXPECT_EQ(far.verdict, Verdict::time_limit);
  EXPECT_EQ(far.attempts, 1);
  EXPECT_EQ(attempt_for(30ms, 300ms).attempts, 1);
}

TEST_P(Fairness, ABusyProgramIsNeverIdleAndAStarvedOneIsNeverBlamed) {
  enter({"slow_by_a_little"});
  sandbox::Command command = programs_["slow_by_a_little"].command(roomy_limits);
  command.input = File::in_memory("2000");
  // To the supervisor this is a host on which time passes and the program gets little done.
  command.limits.wall_time = 20ms;
  const Trial trial = run_fairly(command, slots());
  EXPECT_EQ(trial.verdict, Verdict::judge_error) << trial.reason;
  EXPECT_EQ(trial.attempts, 3);
}

INSTANTIATE_TEST_SUITE_P(Modes, Fairness,
                         ::testing::Values(Mode{}, Mode{.isolation = sandbox::Isolation::landlock}),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace judge::testing
