// Programs with one fault each, and the verdict that each must get in every mode.
#include "tests/containment/arena.hpp"

namespace judge::testing {
namespace {

using enum Verdict;

struct Case {
  const char* fixture;
  Verdict verdict;
  const char* reason = "";  ///< How it starts.
  ProblemLimits limits = roomy_limits;
};

class Running : public Arena {
 protected:
  void expect_verdicts(const std::vector<Case>& cases) {
    Words fixtures;
    for (const Case& each : cases) fixtures.emplace_back(each.fixture);
    enter(fixtures);
    for (const Case& each : cases) {
      SCOPED_TRACE(each.fixture);
      expect_verdict(each);
      expect_no_trace();
    }
  }

  void expect_verdict(const Case& expected) {
    const Trial trial = attempt(programs_[expected.fixture], expected.limits);
    const sandbox::Outcome& outcome = trial.outcome;
    EXPECT_EQ(trial.verdict, expected.verdict)
        << trial.reason << "\n"
        << outcome.output.read(0, kib(1)) << outcome.errors.substr(0, 1000);
    EXPECT_THAT(trial.reason, ::testing::StartsWith(expected.reason));
    EXPECT_THAT(trial.reason, Not(HasSubstr(here().files.path())));
    EXPECT_LT(outcome.errors.size(), 65 << 10);
    if (trial.verdict != time_limit) return;
    // The time shown is past the limit, or else the reason says why not.
    EXPECT_EQ(outcome.cpu_time > expected.limits.time, trial.reason.empty());
    EXPECT_LT(outcome.cpu_time, std::chrono::seconds(5));
  }
};

TEST_P(Running, Time) {
  expect_verdicts({{"busy_loop", time_limit, "", brief_limits},
                   {"sleeps", time_limit, "idle", brief_limits},
                   {"deadlocks", time_limit, "idle", brief_limits},
                   {"stops_itself", time_limit, "idle", brief_limits},
                   {"reads_past_the_end", accepted},
                   {"busy_threads", time_limit, "", brief_limits}});
}

TEST_P(Running, Memory) {
  expect_verdicts({{"heap_grows", memory_limit},
                   {"brief_peak", memory_limit},
                   {"huge_new", memory_limit, "it asked for more"},
                   {"huge_malloc", memory_limit, "it asked for more"},
                   {"static_array", memory_limit},
                   {"huge_static_array", memory_limit, "it asked for more"},
                   {"mostly_untouched", accepted},
                   {"endless_recursion", memory_limit, "stack overflow"},
                   {"huge_local_array", memory_limit, "stack overflow"},
                   {"deep_recursion", accepted, "", {roomy_limits.time, mib(256)}},
                   {"shares_memory", accepted}});
}

TEST_P(Running, ProcessesAndSignals) {
  expect_verdicts({{"process_flood", runtime_error},
                   {"thread_flood", runtime_error},
                   {"detached_child", accepted},
                   {"signals_others", accepted},
                   {"null_pointer", runtime_error, "invalid memory access"},
                   {"smashed_stack", runtime_error},
#ifdef __x86_64__  // Arm gives zero instead.
                   {"divides_by_zero", runtime_error, "division by zero"},
#endif
                   {"aborts", runtime_error, "aborted"},
                   {"out_of_range", runtime_error, "uncaught std::out_of_range"},
                   {"forges_a_crash", runtime_error, "uncaught exception"},
                   {"exits_127", runtime_error, "non-zero exit status"},
                   {"exits_137", runtime_error, "non-zero exit status"},
                   {"kills_itself", runtime_error, "killed by a signal of its own"},
                   {"changes_limits", accepted},
                   {"privileged_calls", accepted},
                   {"foreign_abi", runtime_error}});
}

TEST_P(Running, Output) {
  expect_verdicts({{"floods_output", output_limit},
                   {"output_at_the_cap", accepted},
                   {"output_past_the_cap", output_limit},
                   {"sparse_output", output_limit},
                   {"floods_errors", accepted},
                   {"floods_errors_without_end", time_limit, "", brief_limits},
                   {"closes_output", wrong_answer},
                   {"closes_output_and_loops", time_limit, "", brief_limits},
                   {"prints_binary", wrong_answer},
                   {"prints_a_giant_line", wrong_answer},
                   {"forges_a_verdict", wrong_answer}});
}

TEST_P(Running, FilesAndNetwork) {
  expect_verdicts({{"fills_one_file", output_limit, "its files"},
                   {"makes_many_files", output_limit, "its files"},
                   {"hides_deleted_files", output_limit, "its files"},
                   {"hides_mapped_files", output_limit, "its files"},
                   {"makes_special_files", accepted},
                   {"rewrites_itself", accepted},
                   {"leaves_things", accepted},
                   {"reads_secrets", accepted},
                   {"changes_data", accepted},
                   {"connects", accepted}});
}

TEST_P(Running, LegitimatePrograms) {
  expect_verdicts({{"threads_and_clocks", accepted},
                   {"uses_local_files", accepted},
                   {"reopens_its_streams", accepted},
                   {"reads_a_missing_file", wrong_answer},
                   {"raises_its_stack", accepted},
                   {"untidy_output", accepted}});
}

TEST_P(Running, MemoryIsWhatWasTouched) {
  enter({"touches_24_mib"});
  const Bytes counted = attempt(programs_["touches_24_mib"]).outcome.memory;
  EXPECT_GE(counted, mib(24));
  EXPECT_NEAR(counted.in_kib(), (usual_memory_ + mib(24)).in_kib(), 1024);
}

TEST_P(Running, ALargeInputAndALargeJudgeCostAProgramNothing) {
  enter({"writes_before_reading"});
  const std::string ballast(mib(48).count, '\n');
  test_.input = File::in_memory(canaries_->description() + ballast);
  for (const char* fixture : {"clean_slate", "writes_before_reading"}) {
    const Trial trial = attempt(programs_[fixture]);
    EXPECT_EQ(trial.verdict, accepted) << fixture;
    EXPECT_LE(trial.outcome.memory, usual_memory_ + mib(1)) << fixture;
  }
  expect_no_trace();
}

TEST_P(Running, PageTablesAreBoundedWhereReservationsAreNot) {
  enter({"fills_page_tables"});
  Program program = programs_["fills_page_tables"];
  program.reserves_memory = true;
  EXPECT_EQ(attempt(program).verdict, memory_limit);
  expect_no_trace();
}

IN_EVERY_MODE(Running);

// Or the cases above would pass whatever the sandbox did.
TEST(Probes, DoTheirHarmWhenNothingConfinesThem) {
  Programs programs;
  Installation here;
  here.settings.cache = here.files.path() / "cache";
  here.settings.problems = here.files.path() / "problems";
  const Canaries canaries(here);
  const fs::path program = here.files.path() / "program";
  for (const char* probe : {"reads_secrets", "connects", "changes_data"}) {
    write_file(program, programs[probe].files.at(0).content, 0755);
    const Ended ended = run_process({{program}, {}, canaries.description(), here.files.path()});
    EXPECT_THAT(ended.output, ::testing::ContainsRegex("^(opened|allowed)")) << probe;
  }
  EXPECT_THAT(canaries.harm(),
              ::testing::ElementsAre("secret changed", "file planted", "folder removed", "TCP",
                                     "UDP", "Unix socket"));
}

}  // namespace
}  // namespace judge::testing
