#include "judge/grading/trial.hpp"

#include <algorithm>

#include "judge/grading/dialogue.hpp"
#include "judge/grading/endings.hpp"
#include "judge/grading/signs.hpp"
#include "judge/problem/package.hpp"
#include "judge/testset/checking.hpp"
#include "judge/testset/given.hpp"
#include "judge/testset/named_files.hpp"

namespace judge {
namespace {

constexpr int most_attempts = 3;

Trial run_with_repeats(sandbox::Command command, const RunCommand& run) {
  using sandbox::Ending;
  // Letting it run on a little tells a near miss, which may be noise, from a clear one.
  const Duration limit = command.limits.cpu_time;
  command.limits.cpu_time += limit / 5;
  Trial trial;
  for (;; ++trial.attempts) {
    trial.outcome = run(command);
    Ending& ending = trial.outcome.ending;
    const bool near_miss =
        (ending == Ending::exited || ending == Ending::signalled) && trial.outcome.cpu_time > limit;
    if (near_miss) ending = Ending::cpu_time;
    if ((!near_miss && ending != Ending::starved) || trial.attempts == most_attempts) break;
  }
  detect_stack_overflow(trial.outcome, std::move(command), run);
  if (std::optional<Failure> failure = failure_of(trial.outcome)) {
    trial.verdict = failure->verdict;
    trial.reason = std::move(failure->reason);
  }
  return trial;
}

RunCommand in_a_slot(sandbox::Slots& slots, const std::stop_token& stop) {
  return [&](const sandbox::Command& command) { return slots.run(command, stop); };
}

void judge_output(Trial& trial, Workshop& workshop, const TestCase& test, const File& output,
                  const std::string& occasion) {
  if (workshop.checker()) return trial.take(assess_output(workshop, test, output, occasion));
  trial.difference = compare(
      test.answer, output, rules_of(test.spec).comparison.value_or(workshop.problem().comparison));
  if (trial.difference) trial.verdict = Verdict::wrong_answer;
}

Trial try_alone(const Program& program, sandbox::Command command, const TestCase& test,
                Workshop& workshop, const std::string& occasion, const std::stop_token& stop) {
  const Problem& problem = workshop.problem();
  const Bytes most_output = command.limits.output;
  Trial trial = run_program(program, std::move(command), workshop.toolchain().slots(), stop);
  if (trial.verdict != Verdict::accepted) return trial;
  if (!take_output_file(trial.outcome, problem)) {
    trial.verdict = Verdict::wrong_answer;
    trial.reason = "it did not write the file " + problem.output_file;
  } else if (trial.outcome.output.size() > most_output) {
    trial.verdict = Verdict::output_limit;
  } else {
    judge_output(trial, workshop, test, trial.outcome.output, occasion);
  }
  return trial;
}

}  // namespace

void Trial::take(const Assessment& assessment) {
  verdict = assessment.accepted ? Verdict::accepted : Verdict::wrong_answer;
  points = assessment.points;
  if (!assessment.accepted) difference = {.message = assessment.message};
}

Trial run_fairly(sandbox::Command command, sandbox::Slots& slots, const std::stop_token& stop) {
  return run_with_repeats(std::move(command), in_a_slot(slots, stop));
}

Trial run_program(const Program& program, sandbox::Command command, sandbox::Slots& slots,
                  const std::stop_token& stop) {
  return run_program(program, std::move(command), in_a_slot(slots, stop));
}

Trial run_program(const Program& program, sandbox::Command command, const RunCommand& run) {
  Trial trial = run_with_repeats(std::move(command), run);
  std::string& errors = trial.outcome.errors;
  if (trial.verdict == Verdict::runtime_error) {
    if (std::optional<Failure> failure = failure_shown_by(errors, program.language->signs)) {
      trial.verdict = failure->verdict;
      trial.reason = std::move(failure->reason);
    }
  }
  errors = program.own_names.restore_in(errors);
  return trial;
}

sandbox::Command command_for(const Program& program, const TestCase& test, const Problem& problem,
                             const ProblemLimits& limits) {
  const TestRules& rules = rules_of(test.spec);
  sandbox::Command command = program.command(limits, rules.arguments);
  for (const PlacedFile& placed : rules.files) {
    std::erase_if(command.copies, [&](auto& file) { return file.name == placed.name; });
    command.copies.push_back({placed.name, read_given(placed.path)});
    command.limits.scratch += command.copies.back().content.size();
  }
  if (problem.interactor.empty()) connect_files(command, problem, test.input);
  return command;
}

std::optional<Difference> check_output(Workshop& workshop, const TestCase& test, const File& output,
                                       const std::string& occasion) {
  Trial trial;
  judge_output(trial, workshop, test, output, occasion);
  return trial.difference;
}

Trial try_program(const Program& program, const TestCase& test, Workshop& workshop,
                  ProblemLimits limits, const std::string& occasion, const std::stop_token& stop) {
  // There is always room for the right answer, however it is spaced.
  limits.output = std::max(limits.output, test.answer.size() * 2 + kib(1));
  Trial trial = (workshop.interactor() ? try_in_dialogue : try_alone)(
      program, command_for(program, test, workshop.problem(), limits), test, workshop, occasion,
      stop);
  const bool may_owe_to_link =
      trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::runtime_error;
  if (!may_owe_to_link || !program.link_as_usual) return trial;
  return try_program(program.as_usual(), test, workshop, limits, occasion, stop);
}

}  // namespace judge
