#include "judge/authoring/solution_specimen.hpp"

namespace judge {

SolutionSpecimen::SolutionSpecimen(Source source, Workshop& workshop)
    : source_(std::move(source)), workshop_(workshop) {
  const Cache& cache = workshop.toolchain().cache();
  const Compiler compiler = workshop.toolchain().compiler_for(source_);
  const Hash key =
      hash_of({"mutant", compiler.identity(), Layout(source_, compiler.language()).hash()});
  if (const std::optional<Words> known = cache.recall(Shelf::notes, key)) {
    identity_ = known->at(0);
  } else {
    if (program()) identity_ = hash_of_file(program()->files.at(0).content);
    cache.remember(Shelf::notes, key, {identity_});
  }
  const Words history = cache.recall(Shelf::notes, history_key()).value_or(Words());
  for (std::size_t at = 0; at < history.size(); at += 2) {
    history_[history[at]] = parse_verdict(history.at(at + 1)).value();
  }
}

const std::optional<Program>& SolutionSpecimen::program() {
  if (!build_) build_ = workshop_.toolchain().compile(source_, Purpose::tool);
  return build_->program;
}

Hash SolutionSpecimen::history_key() const {
  // The version of no tests stands for the limits and the way of checking.
  return hash_of({"history", identity_, version_of(workshop_, {})});
}

std::optional<Verdict> SolutionSpecimen::recall(const Example& example) const {
  const auto known = history_.find(example.key);
  return known == history_.end() ? std::nullopt : std::optional(known->second);
}

Verdict SolutionSpecimen::verdict_on(const Example& example, Duration time) {
  if (const std::optional<Verdict> known = recall(example)) return *known;
  ProblemLimits limits = workshop_.problem().limits;
  limits.time = std::min(limits.time, time);
  return history_[example.key] = try_example(program().value(), example, workshop_, limits).verdict;
}

Trial SolutionSpecimen::run(const Example& example) {
  return try_example(program().value(), example, workshop_, workshop_.problem().limits);
}

void SolutionSpecimen::save() const {
  Words history;
  for (const auto& [key, verdict] : history_)
    history.insert(history.end(), {key, code_of(verdict)});
  workshop_.toolchain().cache().remember(Shelf::notes, history_key(), history);
}

}  // namespace judge
