#include "judge/authoring/solution_rules.hpp"

#include <algorithm>
#include <atomic>
#include <format>

namespace judge {
namespace {

constexpr int most_timings = 3;

bool expects(const Solution& solution, Verdict verdict) {
  return std::ranges::count(solution.expected, verdict) != 0;
}

std::string expectation_of(const Solution& solution) {
  Words codes;
  for (const Verdict verdict : solution.expected) codes.push_back(code_of(verdict));
  return join(codes, " or ");
}

std::string seed_note_of(const Examples& tests) {
  const auto seeded =
      std::ranges::find_if(tests, [](const Example& test) { return !test.seed_note.empty(); });
  return seeded == tests.end() ? "" : seeded->seed_note;
}

std::string detail_of(const Trial& trial) {
  return trial.difference ? trial.difference->message : trial.reason;
}

}  // namespace

Solutions::Solutions(Inspection& inspection) : inspection_(inspection) {
  for (const Solution& solution : inspection.problem().solutions) entries_.push_back({&solution});
  inspection.for_each("Compiling solutions", entries_.size(), [&](std::size_t index) {
    Entry& entry = entries_[index];
    const Solution& solution = *entry.solution;
    entry.build = inspection.toolchain().compile(inspection.source_of(solution), Purpose::tool);
    // The reference's failure has been reported with those of the other tools.
    if (entry.can_run() || expects(solution, Verdict::compile_error) || solution.is_reference)
      return;
    inspection.findings.fault({solution.place, "verdict", entry.name() + " does not compile"},
                              entry.build->log);
  });
}

Duration Solutions::time_limit_of(const Entry& entry) const {
  return entry.build->program->language->limits_for(inspection_.problem().limits).time;
}

Solutions::Run Solutions::run_once(const Entry& entry, const Example& test, bool margins) const {
  ProblemLimits limits = inspection_.problem().limits;
  if (margins && expects(*entry.solution, Verdict::time_limit)) limits.time += limits.time / 2;
  const Trial trial = try_example(*entry.build->program, test, inspection_.workshop, limits);
  const Duration time = trial.outcome.cpu_time;
  return {{.name = test.spec->name,
           .is_sample = test.spec->is_sample(),
           .verdict = time > time_limit_of(entry) ? Verdict::time_limit : trial.verdict,
           .time = time,
           .memory = trial.outcome.memory},
          detail_of(trial),
          trial.verdict != Verdict::accepted};
}

const Solutions::Run& Solutions::run(Entry& entry, const Example& test, bool margins) const {
  if (const auto known = entry.runs.find(test.key); known != entry.runs.end()) return known->second;
  Run best = run_once(entry, test, margins);
  // A busy host only ever adds time, so a narrow margin is measured again.
  const auto is_narrow = [&] {
    return margins && entry.solution->is_right() && !best.fails_clearly &&
           best.result.time > time_limit_of(entry) / 2;
  };
  for (int timing = 1; timing < most_timings && is_narrow(); ++timing) {
    Run again = run_once(entry, test, margins);
    if (again.result.time < best.result.time) best = std::move(again);
  }
  return entry.runs[test.key] = std::move(best);
}

SolutionResult Solutions::check_verdict(Entry& entry, const Examples& tests,
                                        SolutionChecks checks) {
  const Solution& solution = *entry.solution;
  if (!entry.can_run()) return {solution, Verdict::compile_error};
  SolutionResult result{solution};
  std::string occasion = "on every test" + seed_note_of(tests);
  std::string detail;
  for (const Example& test : tests) {
    const Run& outcome = run(entry, test, checks.margins);
    result.tests.emplace_back(outcome.result).name = test.spec->name;
    if (result.verdict == Verdict::accepted && outcome.result.verdict != Verdict::accepted) {
      result.verdict = outcome.result.verdict;
      occasion = test.name();
      detail = outcome.detail;
    }
    if (outcome.fails_clearly && !checks.every_test) break;
  }
  // The test that could not be built may be the one that would have caught it.
  const bool is_settled =
      result.verdict != Verdict::accepted || tests.size() == inspection_.problem().tests.size();
  if (expects(solution, result.verdict)) {
    if (checks.margins) check_margin(entry, tests);
  } else if (is_settled) {
    inspection_.findings.fault(
        {solution.place, "verdict",
         std::format("{} should get {}, but gets {} {}", entry.name(), expectation_of(solution),
                     code_of(result.verdict), occasion)},
        detail);
  }
  return result;
}

void Solutions::check_margin(const Entry& entry, const Examples& tests) {
  const Example* slowest = nullptr;
  Duration longest{};
  for (const Example& test : tests) {
    const Run& outcome = entry.runs.at(test.key);
    if (outcome.fails_clearly) return;
    if (outcome.result.time < longest) continue;
    longest = outcome.result.time;
    slowest = &test;
  }
  const Duration limit = time_limit_of(entry);
  const bool is_right = entry.solution->is_right();
  if (is_right ? longest <= limit / 2 : expects(*entry.solution, Verdict::accepted)) return;
  inspection_.findings.fault(
      {entry.solution->place, "margin",
       std::format("{} takes {} ms {}, {} the limit of {}", entry.name(), in_ms(longest),
                   slowest->name(), is_right ? "more than half" : "less than one and a half times",
                   describe(limit))});
}

std::vector<SolutionResult> Solutions::check_verdicts(const Examples& tests,
                                                      SolutionChecks checks) {
  std::vector<SolutionResult> results(entries_.size());
  inspection_.for_each("Running solutions", entries_.size(), [&](std::size_t index) {
    Entry& entry = entries_[index];
    if (entry.build && !entry.solution->small_only) {
      results[index] = check_verdict(entry, tests, checks);
    }
  });
  std::erase_if(results, [](const SolutionResult& result) { return result.solution.file.empty(); });
  return results;
}

void Solutions::check_agreement(const Examples& small_inputs) {
  ProblemLimits limits = inspection_.problem().limits;
  limits.time *= 5;  // A brute force need only be right.
  for (const Entry& entry : entries_) {
    if (!entry.can_run() || !entry.solution->is_right() || entry.solution->is_reference) continue;
    std::atomic<bool> is_settled = false;
    inspection_.for_each("Comparing " + entry.name(), small_inputs.size(), [&](std::size_t index) {
      if (is_settled) return;
      const Example& example = small_inputs[index];
      const Trial trial = try_example(*entry.build->program, example, inspection_.workshop, limits);
      if (trial.verdict == Verdict::accepted || is_settled.exchange(true)) return;
      inspection_.findings.fault(
          {entry.solution->place, "agreement",
           std::format("{} and the reference disagree: it gets {} {}", entry.name(),
                       code_of(trial.verdict), example.name())},
          detail_of(trial) + "\n" + quote_file("Input", example.open().input));
    });
  }
}

}  // namespace judge
