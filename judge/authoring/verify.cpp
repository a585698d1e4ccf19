#include "judge/authoring/verify.hpp"

#include <algorithm>

#include "judge/authoring/input_rules.hpp"
#include "judge/authoring/package_rules.hpp"

namespace judge {
namespace {

// It tells nothing of the secret, so a message may show it.
std::string other_seed(const std::string& secret, int number) {
  return hash_of({"verify", secret, std::to_string(number)}).substr(0, 12);
}

void compile_each_tool(Inspection& inspection) {
  Workshop& workshop = inspection.workshop;
  Tool* const tools[] = {&workshop.generator(), &workshop.validator(), &workshop.reference(),
                         &workshop.checker(), &workshop.interactor()};
  inspection.for_each("Compiling", std::size(tools), [&](std::size_t index) {
    if (*tools[index]) tools[index]->program();
  });
}

Bytes size_of(const Examples& tests) {
  Bytes total;
  for (const Example& test : tests) {
    const TestCase files = test.open();
    total += files.input.size() + files.answer.size();
  }
  return total;
}

class Verifier {
 public:
  Verifier(Workshop& workshop, const VerifyOptions& options)
      : inspection_{workshop, options.library, options.progress}, options_(options) {}

  Verification run() {
    check_statement(inspection_);
    check_coverage(inspection_);
    compile_each_tool(inspection_);
    test_sets_.push_back(inspection_.tests(options_.secret, false));
    const std::time_t built_at = std::time(nullptr);
    for (int number = 2; number <= options_.seeds && is_whole(test_sets_.back()); ++number) {
      test_sets_.push_back(tests_of_other_seed(number));
    }
    if (wants("agreement") || options_.mutants) small_ = inspection_.small_inputs(options_.secret);

    check_tests();
    if (wants("verdict") || wants("agreement")) check_solutions();
    if (wants("repeatable"))
      check_repeatable(inspection_, test_sets_[0], options_.secret, built_at);
    if (options_.mutants && is_whole(test_sets_.back())) try_mutants();

    result_.findings = inspection_.findings.sorted();
    result_.test_count = inspection_.problem().tests.size();
    result_.test_size = size_of(test_sets_[0]);
    result_.small_input_count = small_.size();
    return std::move(result_);
  }

 private:
  bool wants(std::string_view rule) const { return !has(options_.skipped, rule); }
  bool is_whole(const Examples& tests) const {
    return tests.size() == inspection_.problem().tests.size();
  }

  // A test that the seed does not change keeps its name, so that a fault on it is reported once.
  Examples tests_of_other_seed(int number) {
    Examples tests = inspection_.tests(other_seed(options_.secret, number), true);
    for (std::size_t index = 0; index < tests.size(); ++index) {
      if (tests[index].key == test_sets_[0].at(index).key) tests[index].seed_note.clear();
    }
    return tests;
  }

  void check_tests() {
    const Examples& tests = test_sets_[0];
    if (!inspection_.workshop.interactor()) check_samples(inspection_, tests);
    check_tolerance(inspection_, tests);
    if (!tests.empty()) check_strictness(inspection_, tests[0]);
    for (const Examples& set : test_sets_) {
      if (wants("bounds") && is_whole(set)) check_bounds(inspection_, set);
    }
  }

  void check_solutions() {
    Solutions solutions(inspection_);
    if (wants("agreement")) solutions.check_agreement(small_);
    if (!wants("verdict")) return;
    result_.solutions =
        solutions.check_verdicts(test_sets_[0], {wants("margin"), options_.every_test});
    for (std::size_t seed = 1; seed < test_sets_.size(); ++seed) {
      solutions.check_verdicts(test_sets_[seed], {wants("margin")});
    }
  }

  void try_mutants() {
    Examples fresh = small_;
    for (Example& test : tests_of_other_seed(0)) {
      fresh.push_back(std::move(test));
    }
    inspection_.findings.attempt(
        [&] { result_.mutants = check_mutants(inspection_, test_sets_, fresh); });
  }

  Inspection inspection_;
  const VerifyOptions& options_;
  std::vector<Examples> test_sets_;
  Examples small_;
  Verification result_;
};

}  // namespace

bool Verification::passed() const {
  return std::ranges::all_of(findings, [](const Finding& finding) { return finding.is_warning; });
}

Verification verify(Workshop& workshop, const VerifyOptions& options) {
  if (workshop.problem().package) return verify_package(workshop, options);
  return Verifier(workshop, options).run();
}

}  // namespace judge
