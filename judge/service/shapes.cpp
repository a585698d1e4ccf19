#include "judge/service/shapes.hpp"

#include <algorithm>

#include "judge/problem/documents.hpp"

namespace judge {

Json json_of_listing(const Problem& problem, const Chapter& chapter, const Standing& standing,
                     Tongue tongue) {
  return {{"slug", problem.slug},
          {"aliases", problem.aliases},
          {"title", problem.title.in(tongue)},
          {"chapter", chapter.id},
          {"chapter_title", chapter.title.in(tongue)},
          {"solved", standing.solved()},
          {"attempts", standing.attempts},
          {"best_score", standing.best_score}};
}

Json json_of_statement(const Problem& problem, Tongue tongue, const Languages& languages) {
  Json json = {{"slug", problem.slug},
               {"aliases", problem.aliases},
               {"title", problem.title.in(tongue)},
               {"source", problem.source},
               {"statement", read_statement(problem, tongue)},
               {"samples", Json::array()}};
  for (const Sample& sample : read_samples(problem)) {
    json["samples"].push_back({{"input", sample.input}, {"output", sample.output}});
  }
  for (const Language& language : languages.all()) {
    const ProblemLimits limits = language.limits_for(problem.limits);
    json["limits"][language.id] = {{"time_ms", in_ms(limits.time)},
                                   {"memory_kib", limits.memory.in_kib()}};
  }
  return json;
}

Json json_of_editorial(const Problem& problem, Tongue tongue) {
  return {{"slug", problem.slug},
          {"title", problem.title.in(tongue)},
          {"editorial", read_editorial(problem, tongue)},
          {"reference", read_reference(problem)}};
}

Json json_of_run(const Trial& trial, const std::string& compiler_output, Bytes most) {
  const sandbox::Outcome& outcome = trial.outcome;
  const bool exited = outcome.output && outcome.ending == sandbox::Ending::exited;
  return {{"verdict", code_of(trial.verdict)},
          {"reason", trial.reason.empty() ? Json() : Json(trial.reason)},
          {"exit_status", exited ? Json(outcome.code) : Json()},
          {"time_ms", in_ms(outcome.cpu_time)},
          {"memory_kib", outcome.memory.in_kib()},
          {"compiler_output", compiler_output},
          {"output",
           outcome.output ? outcome.output.read(0, std::min(most, outcome.output.size())) : ""},
          {"errors", outcome.errors}};
}

}  // namespace judge
