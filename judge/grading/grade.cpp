#include "judge/grading/grade.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>

#include "judge/grading/blame.hpp"
#include "judge/grading/evidence.hpp"
#include "judge/grading/schedule.hpp"
#include "judge/grading/score.hpp"
#include "judge/problem/package.hpp"
#include "judge/testset/checking.hpp"

namespace judge {
namespace {

// Beyond these, more failures would only fill the database.
constexpr int most_evidence = 32;

struct TestRun {
  TestResult result;
  std::optional<double> points;
};

ProblemLimits limits_on(const TestSpec& test, const Problem& problem) {
  ProblemLimits limits = problem.limits;
  limits.time = rules_of(&test).time.value_or(limits.time);
  limits.memory = rules_of(&test).memory.value_or(limits.memory);
  return limits;
}

TestRun run_test(const Program& program, const Test& test, Workshop& workshop,
                 const ProblemLimits& limits, const std::stop_token& stop, bool wants_evidence) {
  TestRun attempt;
  TestResult& result = attempt.result;
  try {
    const TestCase files = test.open(workshop.toolchain().cache());
    const Trial trial =
        try_program(program, files, workshop, limits, "on test " + test.spec->name, stop);
    const bool failed = trial.verdict != Verdict::accepted && !stop.stop_requested();
    if (failed) rule_out_our_fault(trial.verdict, test, workshop);
    result.verdict = trial.verdict;
    result.time = trial.outcome.cpu_time;
    result.memory = trial.outcome.memory;
    result.attempts = trial.attempts;
    result.reason = trial.reason;
    attempt.points = trial.points;
    if (failed && wants_evidence) result.evidence = evidence_of(trial, files);
  } catch (const ProblemFault& fault) {
    // Only this test's result, so that it too is passed over if an earlier test fails.
    result.verdict = Verdict::judge_error;
    result.reason = fault.what();
    result.evidence = {.message = fault.detail};
  }
  return attempt;
}

// A package's groups often share tests, and each need be run only once. Thread-safe.
class SharedTests {
 public:
  TestRun recall_or(const Test& test, const std::stop_token& stop, const auto& run) {
    const TestRules& rules = rules_of(test.spec);
    const bool is_plain = !rules.time && !rules.memory && !rules.comparison &&
                          rules.files.empty() && rules.arguments.empty();
    if (!test.spec->rules || test.spec->group.empty() || !is_plain) return run();
    const Words key = Words{test.input, test.answer} + rules.checker_arguments;
    if (const std::lock_guard lock(mutex_); known_.contains(key)) return known_.at(key);
    TestRun attempt = run();
    // A checker's points may depend on what the test is worth.
    if (!stop.stop_requested() && !attempt.points) {
      const std::lock_guard lock(mutex_);
      known_[key].result = attempt.result;
      known_[key].result.evidence.reset();
    }
    return attempt;
  }

 private:
  std::mutex mutex_;
  std::map<Words, TestRun> known_;
};

// Fills in the marks of the tests that count, and gives their results.
std::vector<TestResult> run_tests(const Program& program, const std::vector<Test>& tests,
                                  Workshop& workshop, const GradeOptions& options,
                                  std::vector<TestMark>& marks) {
  const Problem& problem = workshop.problem();
  Words lanes = lanes_of(problem, marks);
  for (std::size_t index = 0; options.run_every_test && index < tests.size(); ++index) {
    lanes[index] = tests[index].spec->name;
  }
  Schedule schedule(std::move(lanes));
  SharedTests shared;
  std::vector<TestRun> runs(tests.size());
  std::atomic<std::size_t> done = 0;
  std::atomic<int> failures = 0;
  parallel_for(tests.size(), workshop.toolchain().slots().size(), [&](std::size_t index) {
    const std::optional<std::stop_token> stop = schedule.start(index);
    if (!stop) return;
    const Test& test = tests[index];
    runs[index] = shared.recall_or(test, *stop, [&] {
      const ProblemLimits limits = options.limits.value_or(limits_on(*test.spec, problem));
      return run_test(program, test, workshop, limits, *stop, failures < most_evidence);
    });
    TestResult& result = runs[index].result;
    result.name = test.spec->name;
    result.is_sample = test.spec->is_sample();
    const bool passed = result.verdict == Verdict::accepted;
    // Where a checker gives part of the points, a later test may give fewer still.
    schedule.finish(index, passed || runs[index].points > 0);
    if (!schedule.counts(index)) return;
    if (!passed) ++failures;
    if (options.on_test) options.on_test(index, result);
    options.progress("Running tests", ++done, tests.size());
  });
  std::vector<TestResult> counted;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (!schedule.counts(index)) continue;
    auto& [result, points] = runs[index];
    const Worth& worth = tests[index].spec->worth;
    marks[index].verdict = result.verdict;
    marks[index].points =
        points.value_or(result.verdict == Verdict::accepted ? worth.accepted : worth.rejected);
    counted.push_back(std::move(result));
  }
  return counted;
}

void conclude(Result& result, FinalMark mark) {
  for (const TestResult& test : result.tests) {
    result.time = std::max(result.time, test.time);
    result.memory = std::max(result.memory, test.memory);
    if (test.verdict == Verdict::judge_error && result.fault.empty()) result.fault = test.reason;
  }
  if (!result.fault.empty()) mark = {Verdict::judge_error, 0};
  result.verdict = mark.verdict;
  result.score = mark.score;
}

}  // namespace

Result grade(const Build& build, const TestSet& tests, Workshop& workshop,
             const GradeOptions& options) {
  Result result{.verdict = Verdict::compile_error,
                .compiler_output = build.log,
                .test_count = tests.tests.size(),
                .test_set = tests.version,
                .toolchain = build.toolchain};
  if (!build.program) return result;
  std::vector<TestMark> marks;
  marks.reserve(tests.tests.size());
  for (const Test& test : tests.tests) marks.push_back({test.spec});
  result.tests = run_tests(*build.program, tests.tests, workshop, options, marks);
  conclude(result, final_mark(workshop.problem(), marks));
  return result;
}

Result grade(const Source& source, Workshop& workshop, const std::string& secret,
             const GradeOptions& options) {
  try {
    options.progress("Compiling", 0, 0);
    std::future<TestSet> tests = std::async(std::launch::async, [&] {
      TestSet built = build_tests(workshop, secret, options.tests, options.progress);
      compile_checkers(workshop);
      return built;
    });
    const Build build = workshop.compile(source);
    return grade(build, tests.get(), workshop, options);
  } catch (const ProblemFault& fault) {
    return {.verdict = Verdict::judge_error, .fault = fault.what(), .fault_detail = fault.detail};
  }
}

}  // namespace judge
