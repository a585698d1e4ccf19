#include "judge/explain/search.hpp"

#include "judge/explain/shrink.hpp"
#include "judge/problem/documents.hpp"

namespace judge {
namespace {

constexpr Duration searching_share = std::chrono::milliseconds(2000);
constexpr Duration second_look_share = std::chrono::milliseconds(300);
constexpr Duration rerunning_share = std::chrono::milliseconds(50);
constexpr int rounds_of_second_look = 4;
constexpr int least_reruns = 2;
constexpr int most_reruns = 20;
// For how many rounds a failure of another sort waits for one of the sort that was graded.
constexpr int rounds_of_patience = 3;

std::optional<Specimen> first_suspect(Subject& subject, FreshInputs& inputs, Verdict verdict) {
  const Budget budget = subject.budget(searching_share);
  std::optional<Specimen> other_sort;
  std::mutex mutex;
  for (int number = 0; number < FreshInputs::rounds && !budget.spent(); ++number) {
    const std::vector<Specimen>& specimens = inputs.round(number).specimens;
    const auto first = budget.find_first(specimens.size(), [&](std::size_t index) {
      const Specimen& specimen = specimens[index];
      const Behaviour behaviour = subject.probe(specimen);
      const std::lock_guard lock(mutex);
      if (behaviour.failed() && (!other_sort || specimen.input.size() < other_sort->input.size())) {
        other_sort = specimen;
      }
      return fail_alike(behaviour.verdict, verdict);
    });
    if (first) return specimens[*first];
    // One that is slow may only be slow.
    const bool is_certain = other_sort && !is_for_cost(subject.probe(*other_sort).verdict);
    if (is_certain && number + 1 >= rounds_of_patience) break;
  }
  return other_sort;
}

// Shrinking stays within one recipe, and can stop short of what a later round holds by chance.
Specimen least_like(Subject& subject, FreshInputs& inputs, const Specimen& suspect) {
  Specimen least = shrink(subject, suspect);
  const Verdict verdict = subject.probe(least).verdict;
  const Budget budget = subject.budget(second_look_share);
  for (int number = 1; number < rounds_of_second_look && !budget.spent(); ++number) {
    const std::vector<Specimen>& specimens = inputs.round(number).specimens;
    const auto first = budget.find_first(specimens.size(), [&](std::size_t index) {
      return specimens[index].input.size() < least.input.size() &&
             fail_alike(subject.probe(specimens[index]).verdict, verdict);
    });
    if (first) return shrink(subject, specimens[*first]);
  }
  return least;
}

// Passing a limit takes long, and run_fairly() has repeated a near miss already.
std::optional<Counterexample> confirm(const Subject& subject, const Specimen& specimen) {
  const Budget budget = subject.budget(rerunning_share);
  const TestCase test = specimen.open();
  for (int reruns = 1; !subject.effort().stop().stop_requested(); ++reruns) {
    Trial trial = subject.run(test);
    if (!behaviour_in(trial).failed()) break;
    if (is_for_cost(trial.verdict) || reruns == most_reruns ||
        (reruns >= least_reruns && budget.spent())) {
      return Counterexample{specimen, std::move(trial)};
    }
  }
  return std::nullopt;
}

std::optional<Counterexample> failing_sample(Subject& subject) {
  Effort& effort = subject.effort();
  for (const Sample& sample : read_samples(effort.workshop().problem())) {
    Specimen specimen{.input = sample.input};
    if (effort.must_end() || std::ssize(sample.input) > largest_small_input.count) continue;
    if (!add_answer(effort, specimen)) continue;
    if (auto confirmed = confirm(subject, specimen)) return confirmed;
  }
  return std::nullopt;
}

}  // namespace

SearchResult find_counterexample(Subject& subject, FreshInputs& inputs, Verdict verdict) {
  const std::optional<Specimen> suspect = first_suspect(subject, inputs, verdict);
  if (!suspect) return {failing_sample(subject)};
  const Specimen shrunk = least_like(subject, inputs, *suspect);
  std::optional<Counterexample> found = confirm(subject, shrunk);
  if (!found && shrunk.input != suspect->input) found = confirm(subject, *suspect);
  if (!found) found = failing_sample(subject);
  const bool unsteady = !found && !is_for_cost(subject.probe(*suspect).verdict);
  return {std::move(found), unsteady};
}

}  // namespace judge
