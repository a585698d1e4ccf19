#include "judge/explain/subject.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr Duration least_probe_time = std::chrono::milliseconds(40);

}  // namespace

Behaviour behaviour_in(const Trial& trial) {
  if (trial.verdict != Verdict::wrong_answer) return {trial.verdict};
  const File& output = trial.outcome.output;
  return {trial.verdict, output.size() > largest_small_input
                             ? hash_of_file(output)
                             : hash_of(split_words(output.read_all()))};
}

bool is_for_cost(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit;
}

bool fail_alike(Verdict one, Verdict other) {
  return one == other || (is_for_cost(one) && is_for_cost(other));
}

Budget Subject::budget(Duration share) const {
  return {effort_, program_.language->limits_for({.time = share}).time};
}

Trial Subject::run_within(const ProblemLimits& limits, const TestCase& test) const {
  Trial trial =
      try_program(program_, test, effort_.workshop(), limits, on_small_input, effort_.stop());
  effort_.charge(trial.outcome);
  return trial;
}

Trial Subject::run(const TestCase& test) const {
  return run_within(effort_.workshop().problem().limits, test);
}

Behaviour Subject::probe(const Specimen& specimen) {
  {
    const std::lock_guard lock(mutex_);
    if (const auto known = probed_.find(specimen.input); known != probed_.end()) {
      return known->second;
    }
  }
  ProblemLimits limits = effort_.workshop().problem().limits;
  limits.time =
      std::min(limits.time, least_probe_time + setup_time_ * 3 + specimen.reference_time * 10);
  limits.output = std::min(limits.output, mib(1));
  Trial trial = run_within(limits, specimen.open());
  // A stall of the host can pass so short a limit, and what a wrong solution does is cached.
  if (trial.verdict == Verdict::time_limit && !known_to_time_out_) {
    trial = run_within(limits, specimen.open());
    if (trial.verdict == Verdict::time_limit) known_to_time_out_ = true;
  }
  const Behaviour behaviour = behaviour_in(trial);
  const std::lock_guard lock(mutex_);
  if (some_lines_.size() < 2 && trial.outcome.exited_with(0)) {
    const Words lines = split_lines(trial.outcome.output.read(0, largest_small_input));
    some_lines_.insert(lines.begin(), lines.end());
  }
  return probed_[specimen.input] = behaviour;
}

bool Subject::output_varies() const {
  const std::lock_guard lock(mutex_);
  return some_lines_.size() > 1;
}

std::size_t Subject::passes() const {
  const std::lock_guard lock(mutex_);
  return std::ranges::count_if(
      probed_, [](auto& entry) { return entry.second.verdict == Verdict::accepted; });
}

}  // namespace judge
