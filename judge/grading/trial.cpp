#include "judge/grading/trial.hpp"

#include <algorithm>

#include "judge/grading/endings.hpp"
#include "judge/grading/signs.hpp"

namespace judge {
namespace {

constexpr int most_attempts = 3;

}  // namespace

Trial run_fairly(sandbox::Command command, sandbox::Slots& slots, const std::stop_token& stop) {
  using sandbox::Ending;
  // Letting it run on a little tells a near miss, which may be noise, from a clear one.
  const Duration limit = command.limits.cpu_time;
  command.limits.cpu_time += limit / 5;
  Trial trial;
  for (;; ++trial.attempts) {
    trial.outcome = slots.run(command, stop);
    Ending& ending = trial.outcome.ending;
    const bool near_miss =
        (ending == Ending::exited || ending == Ending::signalled) && trial.outcome.cpu_time > limit;
    if (near_miss) ending = Ending::cpu_time;
    if ((!near_miss && ending != Ending::starved) || trial.attempts == most_attempts) break;
  }
  detect_stack_overflow(trial.outcome, std::move(command), slots, stop);
  if (std::optional<Failure> failure = failure_of(trial.outcome)) {
    trial.verdict = failure->verdict;
    trial.reason = std::move(failure->reason);
  }
  return trial;
}

Trial run_program(const Program& program, sandbox::Command command, sandbox::Slots& slots,
                  const std::stop_token& stop) {
  Trial trial = run_fairly(std::move(command), slots, stop);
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

std::optional<Difference> check_output(Workshop& workshop, const TestCase& test, const File& output,
                                       const std::string& occasion) {
  if (!workshop.checker()) return compare(test.answer, output, workshop.problem().comparison);
  const std::optional<std::string> reason =
      workshop.check(test.input, test.answer, output, occasion);
  return reason ? std::optional(Difference{.message = *reason}) : std::nullopt;
}

Trial try_program(const Program& program, const TestCase& test, Workshop& workshop,
                  ProblemLimits limits, const std::string& occasion, const std::stop_token& stop) {
  // There is always room for the right answer, however it is spaced.
  limits.output = std::max(limits.output, test.answer.size() * 2 + kib(1));
  sandbox::Command command = program.command(limits);
  command.input = test.input;
  Trial trial = run_program(program, std::move(command), workshop.toolchain().slots(), stop);
  if (trial.verdict == Verdict::accepted) {
    trial.difference = check_output(workshop, test, trial.outcome.output, occasion);
    if (trial.difference) trial.verdict = Verdict::wrong_answer;
  }
  const bool may_owe_to_link =
      trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::runtime_error;
  if (!may_owe_to_link || !program.link_as_usual) return trial;
  return try_program(program.as_usual(), test, workshop, limits, occasion, stop);
}

}  // namespace judge
