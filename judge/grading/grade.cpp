#include "judge/grading/grade.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "judge/grading/evidence.hpp"
#include "judge/grading/schedule.hpp"

namespace judge {
namespace {

// Beyond these, more failures would only fill the database.
constexpr int most_evidence = 32;

TestResult run_test(const Program& program, const Test& test, Workshop& workshop,
                    const ProblemLimits& limits, const std::stop_token& stop, bool wants_evidence) {
  TestResult result{.name = test.spec->name, .is_sample = test.spec->is_sample()};
  try {
    const TestCase files = test.open(workshop.toolchain().cache());
    const Trial trial =
        try_program(program, files, workshop, limits, "on test " + result.name, stop);
    result.verdict = trial.verdict;
    result.time = trial.outcome.cpu_time;
    result.memory = trial.outcome.memory;
    result.attempts = trial.attempts;
    result.reason = trial.reason;
    if (trial.verdict != Verdict::accepted && wants_evidence && !stop.stop_requested()) {
      result.evidence = evidence_of(trial, files);
    }
  } catch (const ProblemFault& fault) {
    // Only this test's result, so that it too is passed over if an earlier test fails.
    result.verdict = Verdict::judge_error;
    result.reason = fault.what();
    result.evidence = {.message = fault.detail};
  }
  return result;
}

std::vector<TestResult> run_tests(const Program& program, const std::vector<Test>& tests,
                                  Workshop& workshop, const GradeOptions& options) {
  Words lanes;
  for (const Test& test : tests) {
    lanes.push_back(options.run_every_test ? test.spec->name : test.spec->group);
  }
  Schedule schedule(std::move(lanes));
  const ProblemLimits limits = options.limits.value_or(workshop.problem().limits);
  std::vector<TestResult> results(tests.size());
  std::atomic<std::size_t> done = 0;
  std::atomic<int> failures = 0;
  parallel_for(tests.size(), workshop.toolchain().slots().size(), [&](std::size_t index) {
    const std::optional<std::stop_token> stop = schedule.start(index);
    if (!stop) return;
    results[index] =
        run_test(program, tests[index], workshop, limits, *stop, failures < most_evidence);
    const bool passed = results[index].verdict == Verdict::accepted;
    schedule.finish(index, passed);
    if (!schedule.counts(index)) return;
    if (!passed) ++failures;
    if (options.on_test) options.on_test(index, results[index]);
    options.progress("Running tests", ++done, tests.size());
  });
  std::vector<TestResult> counted;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (schedule.counts(index)) counted.push_back(std::move(results[index]));
  }
  return counted;
}

// For a result that is not accepted: the weight of the groups that it passes in full.
int partial_score(const Problem& problem, const std::vector<TestResult>& results) {
  std::map<std::string, bool> passed_tests;
  for (const TestResult& test : results)
    passed_tests[test.name] = test.verdict == Verdict::accepted;
  int earned = 0;
  int total = 0;
  for (const Group& group : problem.groups) {
    const auto spoils = [&](const TestSpec& test) {
      return test.group == group.name && !passed_tests[test.name];
    };
    if (std::none_of(problem.tests.begin(), problem.tests.end(), spoils)) earned += group.weight;
    total += group.weight;
  }
  return total == 0 ? 0 : std::min(99, 100 * earned / total);
}

void conclude(Result& result, const Problem& problem) {
  result.verdict = Verdict::accepted;
  for (const TestResult& test : result.tests) {
    result.time = std::max(result.time, test.time);
    result.memory = std::max(result.memory, test.memory);
    if (test.verdict == Verdict::judge_error && result.fault.empty()) result.fault = test.reason;
    if (result.verdict == Verdict::accepted) result.verdict = test.verdict;
  }
  if (!result.fault.empty()) {
    result.verdict = Verdict::judge_error;
  } else {
    result.score = result.verdict == Verdict::accepted ? 100 : partial_score(problem, result.tests);
  }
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
  result.tests = run_tests(*build.program, tests.tests, workshop, options);
  conclude(result, workshop.problem());
  return result;
}

Result grade(const Source& source, Workshop& workshop, const std::string& secret,
             const GradeOptions& options) {
  try {
    options.progress("Compiling", 0, 0);
    std::future<TestSet> tests = std::async(std::launch::async, [&] {
      TestSet built = build_tests(workshop, secret, options.tests, options.progress);
      if (workshop.checker()) workshop.checker().program();
      return built;
    });
    const Build build = workshop.toolchain().compile(source);
    return grade(build, tests.get(), workshop, options);
  } catch (const ProblemFault& fault) {
    return {.verdict = Verdict::judge_error, .fault = fault.what(), .fault_detail = fault.detail};
  }
}

}  // namespace judge
