#include "judge/testset/test_set.hpp"

#include <atomic>

#include "judge/problem/documents.hpp"
#include "judge/problem/package.hpp"
#include "judge/testset/given.hpp"

namespace judge {
namespace {

Tool& generator_of(Workshop& workshop, const TestSpec& spec) {
  return workshop.other("generator", workshop.problem().package->generators.at(spec.generate[0]));
}

// All that a test's input depends on.
Hash recipe_key(Workshop& workshop, const TestSpec& spec, const std::string& secret) {
  const Problem& problem = workshop.problem();
  if (problem.package) {
    if (spec.generate.empty()) return stamp_of(spec.file);
    return hash_of(
        Words{"run", generator_of(workshop, spec).key(), rules_of(&spec).generated_file} +
        spec.generate);
  }
  if (!spec.generate.empty()) {
    return hash_of({"generated", workshop.generator().key(), join(problem.constants, " "),
                    join(spec.generate, " "), std::to_string(seed_of(problem, spec, secret))});
  }
  // Reading a large file for every submission would cost more than running it.
  if (!spec.file.empty() && fs::file_size(spec.file) > (64 << 10)) {
    return hash_of({"file", stamp_of(spec.file)});
  }
  return hash_of({"written", read_written_input(spec)});
}

Hash validation_key(Workshop& workshop, const Hash& input) {
  return hash_of(Words{"valid", workshop.validator().key(), input} + workshop.problem().constants);
}

// The hash of the file that `make` gives, which is called only if the cache lacks it.
Hash keep_file(const Cache& cache, const Hash& key, const std::function<File()>& make) {
  const std::optional<Words> note = cache.recall(Shelf::notes, key);
  if (note && cache.has_file(Shelf::tests, note->at(0))) return note->at(0);
  const File file = make();
  Hash hash = hash_of_file(file);
  if (!cache.has_file(Shelf::tests, hash)) cache.put_file(Shelf::tests, hash, file);
  cache.remember(Shelf::notes, key, {hash});
  return hash;
}

File open_kept(const Cache& cache, const Hash& hash) {
  File file = cache.find_file(Shelf::tests, hash);
  if (!file) throw std::runtime_error("a test has gone from the cache while in use; try again");
  return file;
}

// All that an answer depends on, beside the input.
Hash answerer_key(Workshop& workshop) {
  const Problem& problem = workshop.problem();
  return hash_of({workshop.reference().key(), workshop.interactor().key(), problem.input_file,
                  problem.output_file});
}

Hash answer_key(Workshop& workshop, const Hash& input) {
  return hash_of({"answer", answerer_key(workshop), input});
}

File run_generator(Workshop& workshop, const TestSpec& spec, const std::string& occasion) {
  Tool& generator = generator_of(workshop, spec);
  const std::string& name = rules_of(&spec).generated_file;
  const sandbox::Outcome outcome = generator.run(
      {.arguments = {spec.generate.begin() + 1, spec.generate.end()}, .collect = name});
  if (!outcome.exited_with(0)) generator.fail(outcome, occasion);
  if (name.empty()) return outcome.output;
  if (outcome.files.empty()) throw generator.fault("wrote no file " + name + " " + occasion, "");
  return outcome.files[0].content;
}

// A package's files are read afresh for each run if they are small, which is as quick as the cache.
bool is_read_afresh(const fs::path& file) {
  return !file.empty() &&
         Bytes{static_cast<std::int64_t>(fs::file_size(file))} <= largest_small_file;
}

Hash keep_given(const Cache& cache, const fs::path& file) {
  if (is_read_afresh(file)) return hash_of_file(read_given(file));
  return keep_file(cache, hash_of({"given", stamp_of(file)}), [&] { return read_given(file); });
}

File open_part(const Cache& cache, const fs::path& given, const Hash& hash) {
  return is_read_afresh(given) ? read_given(given) : open_kept(cache, hash);
}

const fs::path& given_input(const TestSpec& spec) {
  static const fs::path none;
  return spec.rules && spec.generate.empty() ? spec.file : none;
}

Hash build_input(Workshop& workshop, const TestSpec& spec, const std::string& secret,
                 const std::string& occasion) {
  const Cache& cache = workshop.toolchain().cache();
  if (!given_input(spec).empty()) return keep_given(cache, spec.file);
  return keep_file(cache, recipe_key(workshop, spec, secret), [&] {
    if (spec.generate.empty()) return File::in_memory(read_written_input(spec));
    if (workshop.problem().package) return run_generator(workshop, spec, occasion);
    return workshop.generate(spec.generate, seed_of(workshop.problem(), spec, secret), occasion);
  });
}

// One note stands for the whole set, so that a set that is ready costs almost nothing to find.
Hash set_key(Workshop& workshop, const std::vector<Test>& tests, const std::string& secret) {
  Words parts = {"set", validation_key(workshop, "")};
  bool needs_answers = false;
  for (const Test& test : tests) {
    parts.push_back(recipe_key(workshop, *test.spec, secret));
    if (!test.spec->answer.empty()) parts.push_back(stamp_of(test.spec->answer));
    needs_answers = needs_answers || test.spec->answer.empty();
  }
  if (needs_answers) parts.push_back(answerer_key(workshop));
  return hash_of(parts);
}

std::vector<Test> unbuilt_tests(const Problem& problem, TestChoice choice) {
  std::vector<Test> tests;
  for (const TestSpec& spec : problem.tests) {
    if (choice == TestChoice::all || spec.is_sample()) tests.push_back({&spec});
  }
  return tests;
}

bool recall_set(const Cache& cache, const Hash& key, std::vector<Test>& tests) {
  const std::optional<Words> note = cache.recall(Shelf::notes, key);
  if (!note) return false;
  const auto is_ready = [&](const fs::path& given, const Hash& hash) {
    return is_read_afresh(given) || cache.has_file(Shelf::tests, hash);
  };
  auto hash = note->begin();
  for (Test& test : tests) {
    test.input = *hash++;
    test.answer = *hash++;
    if (!is_ready(given_input(*test.spec), test.input) || !is_ready(test.spec->answer, test.answer))
      return false;
  }
  return true;
}

}  // namespace

TestCase Test::open(const Cache& cache) const {
  return {open_part(cache, given_input(*spec), input), open_part(cache, spec->answer, answer),
          spec};
}

void Test::require_intact(const Cache& cache) const {
  for (const Hash& hash : {input, answer}) {
    const File file = cache.find_file(Shelf::tests, hash);
    if (!file || hash_of_file(file) == hash) continue;
    cache.forget(Shelf::tests, hash);
    throw std::runtime_error("a test was damaged in the cache, and will be rebuilt; try again");
  }
}

std::uint64_t seed_of(const Problem& problem, const TestSpec& spec, const std::string& secret) {
  return derive_number(secret, {problem.slug, spec.name});
}

Test build_test(Workshop& workshop, const TestSpec& spec, const std::string& secret) {
  const Cache& cache = workshop.toolchain().cache();
  const std::string occasion = "on test " + spec.name;
  const Hash input = build_input(workshop, spec, secret, occasion);
  const Hash valid = workshop.validator() ? validation_key(workshop, input) : "";
  if (workshop.validator() && !cache.recall(Shelf::notes, valid)) {
    const Validation validation = workshop.validate(open_kept(cache, input), occasion);
    if (!validation.valid) {
      throw ProblemFault({spec.place, "input", "the validator rejects test " + spec.name},
                         validation.reason);
    }
    cache.remember(Shelf::notes, valid, {});
  }
  if (!spec.answer.empty()) return {&spec, input, keep_given(cache, spec.answer)};
  const Hash answer = keep_file(cache, answer_key(workshop, input), [&] {
    return workshop.answer(open_part(cache, given_input(spec), input), occasion);
  });
  return {&spec, input, answer};
}

TestSet build_tests(Workshop& workshop, const std::string& secret, TestChoice choice,
                    const Progress& progress) {
  std::vector<Test> tests = unbuilt_tests(workshop.problem(), choice);
  const Cache& cache = workshop.toolchain().cache();
  const Hash key = set_key(workshop, tests, secret);
  if (!recall_set(cache, key, tests)) {
    constexpr std::string_view stage = "Building tests";
    progress(stage, 0, tests.size());
    if (choice == TestChoice::all) workshop.compile_tools();
    std::atomic<std::size_t> done = 0;
    parallel_for(tests.size(), workshop.toolchain().slots().size(), [&](std::size_t index) {
      tests[index] = build_test(workshop, *tests[index].spec, secret);
      progress(stage, ++done, tests.size());
    });
    cache.remember(Shelf::notes, key, hashes_of(tests));
  }
  std::string version = version_of(workshop, tests);
  return {std::move(tests), std::move(version)};
}

Words hashes_of(const std::vector<Test>& tests) {
  Words hashes;
  for (const Test& test : tests) hashes.insert(hashes.end(), {test.input, test.answer});
  return hashes;
}

// Leaves the notes that building them here would have left.
void adopt_tests(Workshop& workshop, const std::string& secret, const Words& hashes,
                 const std::function<void(const Hash&)>& obtain) {
  std::vector<Test> tests = unbuilt_tests(workshop.problem(), TestChoice::all);
  if (hashes.size() != 2 * tests.size())
    throw std::runtime_error("these are another problem's tests");
  const Cache& cache = workshop.toolchain().cache();
  const Hash key = set_key(workshop, tests, secret);
  if (recall_set(cache, key, tests) && hashes_of(tests) == hashes) return;
  const auto keep = [&](const Hash& note, const Hash& hash) {
    obtain(hash);
    cache.remember(Shelf::notes, note, {hash});
  };
  auto hash = hashes.begin();
  for (const TestSpec& spec : workshop.problem().tests) {
    const Hash& input = *hash++;
    const Hash& answer = *hash++;
    if (given_input(spec).empty()) keep(recipe_key(workshop, spec, secret), input);
    if (workshop.validator()) cache.remember(Shelf::notes, validation_key(workshop, input), {});
    if (spec.answer.empty()) keep(answer_key(workshop, input), answer);
    // Files that came with the problem are only put in order, which is quick.
    build_test(workshop, spec, secret);
  }
  cache.remember(Shelf::notes, key, hashes);
}

}  // namespace judge
