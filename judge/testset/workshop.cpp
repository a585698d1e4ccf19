#include "judge/testset/workshop.hpp"

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/parallel.hpp"
#include "problems/kit/arguments.hpp"

namespace judge {
namespace {

// Roomy, so that a slow host builds the same tests. `judge verify` holds the reference to less.
ProblemLimits tool_limits(const Problem& problem) {
  return {.time = std::max<Duration>(problem.limits.time * 5, std::chrono::seconds(20)),
          .memory = std::max(problem.limits.memory * 2, gib(2)),
          .output = gib(1)};
}

ProblemLimits checker_limits(const Problem& problem) {
  return {
      .time = std::chrono::seconds(10), .memory = tool_limits(problem).memory, .output = mib(1)};
}

std::string reason_in(const sandbox::Outcome& outcome) {
  return valid_utf8(trim(outcome.errors).substr(0, 1000));
}

// From lines such as `bound 1 0 the length of a row`.
std::vector<Bound> read_bounds(const File& report) {
  std::vector<Bound> bounds;
  for (const std::string& line : split_lines(report.read(0, kib(64)))) {
    if (!line.starts_with("bound ") || line.size() <= 10) continue;
    bounds.push_back({line.substr(10), line[6] == '1', line[8] == '1'});
  }
  return bounds;
}

}  // namespace

Workshop::Workshop(Problem problem, const fs::path& library, Toolchain& toolchain)
    : problem_(std::move(problem)),
      toolchain_(toolchain),
      generator_("generator", problem_.generator, library, tool_limits(problem_), toolchain),
      validator_("validator", problem_.validator, library, tool_limits(problem_), toolchain),
      reference_("reference", problem_.reference().file, library, tool_limits(problem_), toolchain),
      checker_("checker", problem_.checker, library, checker_limits(problem_), toolchain) {}

void Workshop::compile_tools() {
  Tool* const tools[] = {&generator_, &validator_, &reference_, &checker_};
  parallel_for(std::size(tools), toolchain_.slots().size(), [&](std::size_t index) {
    if (*tools[index]) tools[index]->program();
  });
}

sandbox::Outcome Workshop::draw(const Words& recipe, const std::string& request) {
  const Words arguments(recipe.begin() + 1, recipe.end());
  return generator_.run(
      {Words{recipe.at(0)} + problem_.constants + arguments, File::in_memory(request + "\n")});
}

File Workshop::generate(const Words& recipe, std::uint64_t seed, const std::string& occasion) {
  const sandbox::Outcome outcome = draw(recipe, "seed " + std::to_string(seed));
  if (!outcome.exited_with(0)) generator_.fail(outcome, occasion);
  return outcome.output;
}

Validation Workshop::validate(const File& input, const std::string& occasion) {
  if (!validator_) return {};
  const sandbox::Outcome outcome = validator_.run({problem_.constants, input});
  if (outcome.exited_with(kit::exit_rejected)) return {false, reason_in(outcome)};
  if (!outcome.exited_with(kit::exit_accepted)) validator_.fail(outcome, occasion);
  return {.bounds = read_bounds(outcome.output)};
}

File Workshop::answer(const File& input, const std::string& occasion) {
  const sandbox::Outcome outcome = reference_.run({.input = input});
  if (!outcome.exited_with(0)) reference_.fail(outcome, occasion);
  return outcome.output;
}

std::optional<std::string> Workshop::check(const File& input, const File& answer,
                                           const File& output, const std::string& occasion) {
  const sandbox::Outcome outcome =
      checker_.run({Words{"input", "answer", "./"} + problem_.constants,
                    output,
                    {{"input", input}, {"answer", answer}}});
  if (outcome.exited_with(kit::exit_rejected)) return reason_in(outcome);
  if (!outcome.exited_with(kit::exit_accepted)) checker_.fail(outcome, occasion);
  return std::nullopt;
}

}  // namespace judge
