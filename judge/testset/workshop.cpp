#include "judge/testset/workshop.hpp"

#include <algorithm>

#include "judge/base/parallel.hpp"
#include "judge/problem/package.hpp"
#include "judge/testset/checking.hpp"
#include "judge/testset/named_files.hpp"
#include "judge/testset/package_programs.hpp"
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
  return {.time = problem.package ? problem.package->checker_time : std::chrono::seconds(10),
          .memory = tool_limits(problem).memory,
          .output = mib(8)};
}

// It may have as much work as a slow language's program, and more.
ProblemLimits interactor_limits(const Problem& problem) {
  ProblemLimits limits = checker_limits(problem);
  limits.time += problem.limits.time * 20;
  limits.output = mib(256);
  return limits;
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
      reference_("reference", problem_.reference().file, library, tool_limits(problem_), toolchain,
                 problem_.package.get()),
      checker_("checker", problem_.checker, library, checker_limits(problem_), toolchain,
               problem_.package.get()),
      interactor_("interactor", problem_.interactor, library, interactor_limits(problem_),
                  toolchain, problem_.package.get()) {}

Tool& Workshop::other(const std::string& role, const fs::path& file) {
  const std::lock_guard lock(mutex_);
  const ProblemLimits limits = role == "checker" ? checker_limits(problem_) : tool_limits(problem_);
  return others_.try_emplace(file, role, file, "", limits, toolchain_, problem_.package.get())
      .first->second;
}

Build Workshop::compile(const Source& source, Purpose purpose) const {
  if (!problem_.package) return toolchain_.compile(source, purpose);
  if (std::string objection = objection_to(source, *problem_.package); !objection.empty()) {
    return {.log = std::move(objection)};
  }
  return toolchain_.compile(with_included_files(source, *problem_.package), purpose);
}

void Workshop::compile_tools() {
  std::vector<Tool*> tools = {&generator_, &validator_, &checker_, &interactor_};
  // A package's answers are mostly given.
  if (!problem_.package) tools.insert(tools.begin() + 2, &reference_);
  parallel_for(tools.size(), toolchain_.slots().size(), [&](std::size_t index) {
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
  const sandbox::Outcome outcome = validator_.run(
      {problem_.convention == Convention::kit ? problem_.constants : Words(), input});
  if (problem_.convention == Convention::testlib) {
    return {outcome.exited_with(0), reason_in(outcome)};
  }
  if (outcome.exited_with(kit::exit_rejected)) return {false, reason_in(outcome)};
  if (!outcome.exited_with(kit::exit_accepted)) validator_.fail(outcome, occasion);
  return {.bounds = read_bounds(outcome.output)};
}

File Workshop::answer(const File& input, const std::string& occasion) {
  File nothing = File::in_memory("");
  if (interactor_ && !checker_) return nothing;
  sandbox::Command command = reference_.command({});
  if (interactor_) {
    const auto hold = [&] { return converse_with_interactor(*this, command, {input, nothing}); };
    sandbox::Conversation talk = hold();
    if (reference_.relink_after(talk.guest, command)) talk = hold();
    if (!talk.host.exited_with(0) && talk.host.ending != sandbox::Ending::cancelled) {
      interactor_.fail(talk.host, "with the reference " + occasion);
    }
    if (!talk.guest.exited_with(0)) reference_.fail(talk.guest, occasion);
    return log_of(talk.host);
  }
  connect_files(command, problem_, input);
  sandbox::Outcome outcome = reference_.run_command(std::move(command));
  if (!outcome.exited_with(0)) reference_.fail(outcome, occasion);
  if (!take_output_file(outcome, problem_)) {
    throw reference_.fault("wrote no " + problem_.output_file + " " + occasion, "");
  }
  return outcome.output;
}

std::optional<std::string> Workshop::check(const File& input, const File& answer,
                                           const File& output, const std::string& occasion) {
  const Assessment assessment = assess_output(*this, {input, answer}, output, occasion);
  return assessment.accepted ? std::nullopt : std::optional(assessment.message);
}

}  // namespace judge
