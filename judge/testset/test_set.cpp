#include "judge/testset/test_set.hpp"

#include <fmt/core.h>

#include <atomic>

#include "judge/problem/documents.hpp"

namespace judge {
namespace {

// All that a test's input depends on.
Hash recipe_key(Workshop& workshop, const TestSpec& spec, const std::string& secret) {
  const Problem& problem = workshop.problem();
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

// One note stands for the whole set, so that a set that is ready costs almost nothing to find.
Hash set_key(Workshop& workshop, const std::vector<Test>& tests, const std::string& secret) {
  Words parts = {"set", validation_key(workshop, ""), workshop.reference().key()};
  for (const Test& test : tests) parts.push_back(recipe_key(workshop, *test.spec, secret));
  return hash_of(parts);
}

bool recall_set(const Cache& cache, const Hash& key, std::vector<Test>& tests) {
  const std::optional<Words> note = cache.recall(Shelf::notes, key);
  if (!note) return false;
  auto hash = note->begin();
  for (Test& test : tests) {
    test.input = *hash++;
    test.answer = *hash++;
    if (!cache.has_file(Shelf::tests, test.input) || !cache.has_file(Shelf::tests, test.answer)) {
      return false;
    }
  }
  return true;
}

}  // namespace

TestCase Test::open(const Cache& cache) const {
  return {open_kept(cache, input), open_kept(cache, answer)};
}

std::string version_of(Workshop& workshop, const std::vector<Test>& tests) {
  const Problem& problem = workshop.problem();
  const Comparison& comparison = problem.comparison;
  Words parts = {fmt::format("{} {} {} {} {} {} {}", problem.limits.time.count(),
                             problem.limits.memory.count, problem.limits.output.count,
                             static_cast<int>(comparison.kind), comparison.absolute,
                             comparison.relative, comparison.exact_integers.value_or(false))};
  if (workshop.checker()) parts = parts + Words{workshop.checker().key()} + problem.constants;
  for (const Group& group : problem.groups) {
    parts.insert(parts.end(), {group.name, std::to_string(group.weight)});
  }
  for (const Test& test : tests) {
    parts.insert(parts.end(), {test.spec->name, test.spec->group, test.input, test.answer});
  }
  return hash_of(parts).substr(0, 12);
}

std::uint64_t seed_of(const Problem& problem, const TestSpec& spec, const std::string& secret) {
  return derive_number(secret, {problem.slug, spec.name});
}

Test build_test(Workshop& workshop, const TestSpec& spec, const std::string& secret) {
  const Cache& cache = workshop.toolchain().cache();
  const std::string occasion = "on test " + spec.name;
  const Hash input = keep_file(cache, recipe_key(workshop, spec, secret), [&] {
    if (spec.generate.empty()) return File::in_memory(read_written_input(spec));
    return workshop.generate(spec.generate, seed_of(workshop.problem(), spec, secret), occasion);
  });
  const Hash valid = validation_key(workshop, input);
  if (workshop.validator() && !cache.recall(Shelf::notes, valid)) {
    const Validation validation = workshop.validate(open_kept(cache, input), occasion);
    if (!validation.valid) {
      throw ProblemFault({spec.place, "input", "the validator rejects test " + spec.name},
                         validation.reason);
    }
    cache.remember(Shelf::notes, valid, {});
  }
  const Hash answer = keep_file(cache, hash_of({"answer", workshop.reference().key(), input}),
                                [&] { return workshop.answer(open_kept(cache, input), occasion); });
  return {&spec, input, answer};
}

TestSet build_tests(Workshop& workshop, const std::string& secret, TestChoice choice,
                    const Progress& progress) {
  std::vector<Test> tests;
  for (const TestSpec& spec : workshop.problem().tests) {
    if (choice == TestChoice::all || spec.is_sample()) tests.push_back({&spec});
  }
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
    Words hashes;
    for (const Test& test : tests) hashes.insert(hashes.end(), {test.input, test.answer});
    cache.remember(Shelf::notes, key, hashes);
  }
  std::string version = version_of(workshop, tests);
  return {std::move(tests), std::move(version)};
}

}  // namespace judge
