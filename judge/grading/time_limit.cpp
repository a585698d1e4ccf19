#include "judge/grading/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include "judge/grading/grade.hpp"
#include "judge/testset/package_programs.hpp"

namespace judge {
namespace {

constexpr Duration longest_trial = std::chrono::seconds(60);

std::vector<Source> timing_sources(Workshop& workshop) {
  const Problem& problem = workshop.problem();
  std::vector<Source> sources;
  for (const Solution& solution : problem.solutions) {
    if (!solution.sets_time_limit) continue;
    try {
      Source source =
          read_package_program(solution.file, *problem.package, workshop.toolchain().languages());
      if (is_scripted(source)) continue;
      workshop.toolchain().compiler_for(source);
      sources.push_back(std::move(source));
    } catch (const BadInput&) {
      continue;  // `judge verify` names those that cannot be used.
    } catch (const NotInstalled&) {
      continue;
    }
  }
  return sources;
}

Duration slowest_time(const std::vector<Source>& sources, const TestSet& tests, Workshop& workshop,
                      const Progress& progress) {
  const Problem& problem = workshop.problem();
  ProblemLimits limits = problem.limits;
  limits.time = longest_trial;
  Duration slowest{};
  bool one_is_right = false;
  std::string fault = "none of its solutions in a supported language is accepted";
  for (std::size_t done = 0; done < sources.size(); ++done) {
    progress("Deriving the time limit", done, sources.size());
    const Build build = workshop.compile(sources[done], Purpose::tool);
    const Result result = grade(build, tests, workshop, {.limits = limits});
    one_is_right = one_is_right || result.verdict == Verdict::accepted;
    if (!result.fault.empty()) fault = result.fault;
    for (const TestResult& test : result.tests) {
      if (test.verdict != Verdict::time_limit) slowest = std::max(slowest, test.time);
    }
  }
  if (one_is_right) return slowest;
  throw BadSpec({{{problem.spec},
                  "spec",
                  "it states no time limit, and " + fault +
                      "; write the limit, in seconds, in a file named .timelimit"}});
}

}  // namespace

Duration derive_time_limit(Workshop& workshop, const Progress& progress) {
  const TimeRule rule = workshop.problem().package->time_rule.value();
  const TestSet tests = build_tests(workshop, "", TestChoice::all, progress);
  const std::vector<Source> sources = timing_sources(workshop);
  Words parts = {"slowest", tests.version};
  for (const Source& source : sources) {
    for (const SourceFile& file : source.files) parts.push_back(file.bytes);
  }
  const Hash key = hash_of(parts);
  const Cache& cache = workshop.toolchain().cache();
  std::optional<Words> note = cache.recall(Shelf::notes, key);
  if (!note) {
    // So that all who grade at once agree.
    const FileLock one_timer(cache.folder() / ("timing-" + key.substr(0, 1) + ".lock"));
    note = cache.recall(Shelf::notes, key);
    if (!note) {
      note = Words{std::to_string(slowest_time(sources, tests, workshop, progress).count())};
      cache.remember(Shelf::notes, key, *note);
    }
  }
  const double steps =
      parse_number(note->at(0)).value() * rule.factor / static_cast<double>(rule.step.count());
  return rule.step * std::max<std::int64_t>(1, std::llround(std::ceil(steps)));
}

}  // namespace judge
