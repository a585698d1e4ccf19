#include "judge/authoring/inspection.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>

#include "judge/base/encoding.hpp"

namespace judge {
namespace {

constexpr std::size_t small_draws = 400;
constexpr Bytes largest_small_input = kib(64);

std::string answer_small_input(Inspection& inspection, const File& input,
                               const std::string& occasion) {
  const Place place = {inspection.problem().spec};
  if (input.size() > largest_small_input) {
    const std::string excess = "the generator wrote more than " + describe(largest_small_input);
    throw ProblemFault({place, "explore", excess + " " + occasion}, "");
  }
  const Validation validation = inspection.workshop.validate(input, occasion);
  if (!validation.valid) {
    throw ProblemFault({place, "input", "the validator objects " + occasion},
                       validation.reason + "\n" + quote_file("Input", input));
  }
  return inspection.workshop.answer(input, occasion).read_all();
}

// Kept as text, since hundreds of open files would pass the usual limit.
Example small_example(const std::string& input, const std::string& answer) {
  return {.key = hash_of({input, answer}), .open = [input, answer] {
            return TestCase{File::in_memory(input), File::in_memory(answer)};
          }};
}

}  // namespace

void Inspection::for_each(std::string_view stage, std::size_t count,
                          const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> done = 0;
  progress(stage, 0, count);
  parallel_for(count, toolchain().slots().size(), [&](std::size_t index) {
    findings.attempt([&] { work(index); });
    progress(stage, ++done, count);
  });
}

Examples Inspection::tests(const std::string& secret, bool shows_seed) {
  const Cache& cache = toolchain().cache();
  Examples built(problem().tests.size());
  for_each("Building tests", built.size(), [&](std::size_t index) {
    const TestSpec& spec = problem().tests[index];
    const std::string seed = shows_seed && !spec.generate.empty() ? " with seed " + secret : "";
    try {
      const Test test = build_test(workshop, spec, secret);
      built[index] = {&spec, hash_of({test.input, test.answer}),
                      [test, &cache] { return test.open(cache); }, seed};
    } catch (ProblemFault& fault) {
      if (fault.diagnostic.message.contains("test " + spec.name)) fault.diagnostic.message += seed;
      throw;
    } catch (const BadInput& error) {
      findings.fault({spec.place, "input", error.what()});
    }
  });
  std::erase_if(built, [](const Example& example) { return example.spec == nullptr; });
  return built;
}

Examples Inspection::small_inputs(const std::string& secret) {
  const std::vector<Words>& recipes = problem().explore;
  std::vector<std::atomic<bool>> broken(recipes.size());
  std::mutex mutex;
  std::set<Hash> seen;
  std::map<std::pair<std::size_t, std::string>, std::string> answers;
  for_each("Drawing small inputs", recipes.empty() ? 0 : small_draws, [&](std::size_t draw) {
    const std::size_t family = draw % recipes.size();
    const std::string occasion = "on an input from `" + join(recipes[family], " ") + "`";
    const auto add = [&] {
      const std::uint64_t seed = derive_number(secret, {"small", std::to_string(draw)});
      const File input = workshop.generate(recipes[family], seed, occasion);
      if (const std::lock_guard lock(mutex); !seen.insert(hash_of_file(input)).second) return;
      std::string answer = answer_small_input(*this, input, occasion);
      const std::lock_guard lock(mutex);
      answers[{input.size().count, input.read_all()}] = std::move(answer);
    };
    if (!broken[family] && !findings.attempt(add)) broken[family] = true;
  });
  Examples examples;
  for (const auto& [input, answer] : answers) {
    examples.push_back(small_example(input.second, answer));
  }
  return examples;
}

Source Inspection::source_of(const Solution& solution) const {
  try {
    return read_authored_source(solution.file, library, toolchain().languages());
  } catch (const BadInput& error) {
    throw ProblemFault({solution.place, "verdict", error.what()}, "");
  }
}

Trial try_example(const Program& program, const Example& example, Workshop& workshop,
                  const ProblemLimits& limits) {
  Trial trial = try_program(program, example.open(), workshop, limits, example.name());
  if (trial.verdict == Verdict::judge_error) throw std::runtime_error(trial.reason);
  return trial;
}

std::string quote_file(const std::string& heading, const File& file) {
  constexpr Bytes most = kib(1);
  const std::string text = valid_utf8(file.read(0, most)) + (file.size() > most ? "..." : "");
  return heading + ":\n" + text + (text.ends_with('\n') ? "" : "\n");
}

}  // namespace judge
