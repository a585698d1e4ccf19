#include "judge/authoring/input_rules.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <thread>

#include "judge/grading/blame.hpp"
#include "judge/problem/documents.hpp"

namespace judge {
namespace {

constexpr std::string_view rubbish = "\x01rubbish\x02";

// The first line of `file` that holds `text`, or else the whole file.
Place place_of(const fs::path& file, const std::string& text) {
  const Words lines = split_lines(read_text(file, largest_source));
  const auto line =
      std::ranges::find_if(lines, [&](const std::string& each) { return each.contains(text); });
  return {file, line == lines.end() ? 0 : static_cast<int>(line - lines.begin()) + 1};
}

File with_rubbish_after(const File& file) {
  const File longer = File::in_memory();
  longer.write(file);
  longer.write(rubbish);
  longer.seal();
  return longer;
}

std::optional<std::int64_t> first_loose_integer(const File& answer, const Comparison& comparison) {
  for (const std::string& token : split_words(answer.read(0, mib(1)))) {
    const std::optional<std::int64_t> value = parse_integer(token);
    if (!value) continue;
    const double size = std::abs(static_cast<double>(*value));
    if (std::max(comparison.absolute, comparison.relative * size) >= 1) return value;
  }
  return std::nullopt;
}

}  // namespace

void check_statement(Inspection& inspection) {
  const Problem& problem = inspection.problem();
  const auto complain = [&](const std::string& message) {
    inspection.findings.fault({{problem.spec}, "statement", message});
  };
  for (const Tongue tongue : {Tongue::english, Tongue::chinese}) {
    for (const auto read : {read_statement, read_editorial}) {
      try {
        inspection.findings.attempt([&] {
          if (trim(read(problem, tongue)).empty() && read == read_statement) {
            complain("there is no statement; write statement.en.md or statement.zh.md");
          }
        });
      } catch (const BadInput& error) {
        complain(error.what());
      }
    }
  }
}

void check_coverage(Inspection& inspection) {
  const Problem& problem = inspection.problem();
  const auto right = std::ranges::count_if(
      problem.solutions, [](const Solution& solution) { return solution.is_right(); });
  const std::pair<bool, const char*> gaps[] = {
      {problem.validator.empty(), "without a `validator`, no input or bound is checked"},
      {!problem.tests.front().is_sample(), "there is no sample, such as samples/1.in and 1.ans"},
      {problem.explore.empty(), "without `explore`, there are no small inputs to try"},
      {right < 2, "without a second right solution, nothing confirms the reference"},
      {right == std::ssize(problem.solutions),
       "without a wrong solution, nothing tries the tests"}};
  for (const auto& [is_missing, message] : gaps) {
    if (is_missing) inspection.findings.warn({{problem.spec}, "coverage", message});
  }
}

void check_samples(Inspection& inspection, const Examples& tests) {
  for (const Example& test : tests) {
    if (!test.spec->is_sample()) continue;
    const Place place = {test.spec->shown_answer};
    try {
      const TestCase files = test.open();
      inspection.findings.attempt([&] {
        if (const auto difference = check_sample(*test.spec, files, inspection.workshop)) {
          inspection.findings.fault(
              {place, "sample", "this is not the reference's answer"},
              difference->message + "\n" + quote_file("Answer", files.answer));
        }
      });
    } catch (const BadInput& error) {
      inspection.findings.fault({place, "sample", error.what()});
    }
  }
}

void check_strictness(Inspection& inspection, const Example& test) {
  Workshop& workshop = inspection.workshop;
  const TestCase files = test.open();
  inspection.findings.attempt([&] {
    const std::string occasion = test.name() + " with rubbish after it";
    if (workshop.validator() &&
        workshop.validate(with_rubbish_after(files.input), occasion).valid) {
      inspection.findings.fault({{inspection.problem().validator},
                                 "strictness",
                                 "the validator finds no fault " + occasion});
    }
  });
  inspection.findings.attempt([&] {
    const std::string occasion = "on rubbish as the output";
    if (workshop.checker() && !check_output(workshop, files, File::in_memory(rubbish), occasion)) {
      inspection.findings.fault({{inspection.problem().checker},
                                 "strictness",
                                 "the checker accepts rubbish " + test.name()});
    }
  });
}

void check_bounds(Inspection& inspection, const Examples& tests) {
  std::mutex mutex;
  std::map<std::string, Bound> reached;
  inspection.for_each("Checking bounds", tests.size(), [&](std::size_t index) {
    const Example& test = tests[index];
    const Validation validation = inspection.workshop.validate(test.open().input, test.name());
    const std::lock_guard lock(mutex);
    for (const Bound& bound : validation.bounds) {
      reached[bound.name].low_reached |= bound.low_reached;
      reached[bound.name].high_reached |= bound.high_reached;
    }
  });
  for (const auto& [name, bound] : reached) {
    if (bound.low_reached && bound.high_reached) continue;
    const char* end = bound.low_reached ? "upper" : bound.high_reached ? "lower" : "lower or upper";
    const std::string literal = "\"" + replace_all(name, "the length of ", "") + "\"";
    inspection.findings.fault({place_of(inspection.problem().validator, literal), "bounds",
                               std::string("no test reaches the ") + end + " bound of " + name});
  }
}

void check_tolerance(Inspection& inspection, const Examples& tests) {
  const Comparison& comparison = inspection.problem().comparison;
  if (comparison.kind != Comparison::Kind::tolerance || comparison.exact_integers) return;
  for (const Example& test : tests) {
    const std::optional<std::int64_t> value = first_loose_integer(test.open().answer, comparison);
    if (!value) continue;
    return inspection.findings.warn(
        {place_of(inspection.problem().spec, "compare:"), "tolerance",
         "the tolerance lets another whole number pass for " + std::to_string(*value) + " " +
             test.name() + "; add `exact_integers: true`, or `false` if that is meant"});
  }
}

void check_repeatable(Inspection& inspection, const Examples& tests, const std::string& secret,
                      std::time_t built_at) {
  // A generator seeded from time() repeats itself within one second.
  while (std::time(nullptr) == built_at) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  inspection.for_each("Generating again", tests.size(), [&](std::size_t index) {
    const TestSpec& spec = *tests[index].spec;
    if (spec.generate.empty()) return;
    const File again = inspection.workshop.generate(
        spec.generate, seed_of(inspection.problem(), spec, secret), tests[index].name());
    if (hash_of_file(again) == hash_of_file(tests[index].open().input)) return;
    inspection.findings.fault(
        {spec.place, "repeatable",
         "one seed gave two different inputs for test " + spec.name + "; draw only from the kit"});
  });
}

}  // namespace judge
