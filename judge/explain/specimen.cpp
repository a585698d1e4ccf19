#include "judge/explain/specimen.hpp"

namespace judge {

std::optional<Drawing> draw_small(Effort& effort, const Words& recipe, const std::string& request) {
  const sandbox::Outcome outcome = effort.workshop().draw(recipe, request);
  effort.charge(outcome);
  if (!outcome.exited_with(0) || outcome.output.size() > largest_small_input) return std::nullopt;
  return Drawing{{recipe, request, outcome.output.read_all()}, read_tape(outcome.errors)};
}

bool add_answer(Effort& effort, Specimen& specimen) {
  Workshop& workshop = effort.workshop();
  const File input = File::in_memory(specimen.input);
  if (!workshop.validate(input, on_small_input).valid) return false;
  const sandbox::Outcome outcome = workshop.reference().run({.input = input});
  effort.charge(outcome);
  if (!outcome.exited_with(0) || outcome.output.size() > largest_small_input * 8) return false;
  specimen.answer = outcome.output.read_all();
  specimen.reference_time = outcome.cpu_time;
  return true;
}

}  // namespace judge
