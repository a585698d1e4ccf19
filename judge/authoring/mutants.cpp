#include "judge/authoring/mutants.hpp"

#include <algorithm>
#include <format>

#include "judge/authoring/solution_specimen.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

// Many mutants loop for ever, and waiting out the real limit for each would be most of the work.
Duration patience_for(Duration reference_time) { return reference_time * 10 + 50ms; }

constexpr int confirmations = 4;

struct Ruling {
  Fate fate = Fate::survived;
  const Example* witness = nullptr;
  Verdict verdict = Verdict::accepted;
};

class Hunt {
 public:
  Hunt(SolutionSpecimen& reference, const std::vector<Examples>& test_sets, const Examples& fresh)
      : reference_(reference), test_sets_(test_sets), fresh_(fresh) {}

  Ruling outcome_of(SolutionSpecimen& mutant) {
    const Example* killer = nullptr;
    bool is_only_slow = false;
    for (const Examples& tests : test_sets_) {
      const Example* failed = first_failure(mutant, tests);
      if (failed == nullptr) return search(mutant, killer);
      is_only_slow |= mutant.recall(*failed) == Verdict::time_limit;
      killer = failed;
    }
    return {is_only_slow ? Fate::slowed : Fate::killed};
  }

 private:
  bool fails(SolutionSpecimen& mutant, const Example& example) {
    const std::optional<Verdict> known = mutant.recall(example);
    return (known ? *known : mutant.verdict_on(example, patience_for(time_on(example)))) !=
           Verdict::accepted;
  }

  Duration time_on(const Example& example) {
    const std::lock_guard lock(mutex_);
    const auto [entry, is_new] = times_.try_emplace(example.key);
    if (is_new) entry->second = reference_.run(example).outcome.cpu_time;
    return entry->second;
  }

  // Those first that have killed most for the time they take.
  std::vector<const Example*> in_promising_order(const Examples& tests) {
    std::multimap<double, const Example*> by_cost;
    for (const Example& test : tests) {
      const Duration time = time_on(test) + 2ms;
      const std::lock_guard lock(mutex_);
      by_cost.emplace(static_cast<double>(time.count()) / (kills_[test.spec] + 1), &test);
    }
    std::vector<const Example*> ordered;
    for (const auto& [cost, test] : by_cost) ordered.push_back(test);
    return ordered;
  }

  const Example* first_failure(SolutionSpecimen& mutant, const Examples& tests) {
    const Example* slow = nullptr;
    for (const Example& test : tests) {
      const Verdict known = mutant.recall(test).value_or(Verdict::accepted);
      if (known == Verdict::time_limit) slow = &test;
      if (known != Verdict::time_limit && known != Verdict::accepted) return &test;
    }
    if (slow != nullptr) return slow;
    for (const Example* test : in_promising_order(tests)) {
      if (!fails(mutant, *test)) continue;
      const std::lock_guard lock(mutex_);
      ++kills_[test->spec];
      return test;
    }
    return nullptr;
  }

  // `lucky` is a test that caught it with another seed, if there is one.
  Ruling search(SolutionSpecimen& mutant, const Example* lucky) {
    Ruling found;
    const auto shows_hole = [&](const Example& example) {
      if (!fails(mutant, example)) return false;
      const Ruling confirmed = confirm(mutant, example);
      if (confirmed.fate != Fate::survived) found = confirmed;
      return confirmed.fate == Fate::hole;
    };
    if (std::ranges::none_of(fresh_, shows_hole) && lucky != nullptr) {
      shows_hole(*lucky);
    }
    return found;
  }

  // Under the real limits. A program that reads stray memory may fail only now and then, and no
  // test can be relied on to catch that.
  static Ruling confirm(SolutionSpecimen& mutant, const Example& example) {
    Verdict verdict = mutant.recall(example).value();
    for (int run = 0; run < confirmations; ++run) {
      const Verdict again = mutant.run(example).verdict;
      if (again == Verdict::accepted) {
        return {verdict == Verdict::time_limit ? Fate::survived : Fate::erratic};
      }
      verdict = again;
      if (verdict == Verdict::time_limit) break;
    }
    return {Fate::hole, &example, verdict};
  }

  SolutionSpecimen& reference_;
  const std::vector<Examples>& test_sets_;
  const Examples& fresh_;
  std::mutex mutex_;
  std::map<Hash, Duration> times_;
  std::map<const TestSpec*, int> kills_;
};

void report_hole(Inspection& inspection, const MutantResult& result, const Ruling& outcome) {
  const Mutant& mutant = result.mutant;
  inspection.findings.fault(
      {{inspection.problem().reference().file, mutant.line},
       "hole",
       std::format("changed to `{}`, it passes the tests but gets {} {}", mutant.after,
                   code_of(outcome.verdict), outcome.witness->name())},
      "The line was: " + mutant.before + "\n" + quote_file("Input", result.input));
}

}  // namespace

std::string name_of(Fate fate) {
  constexpr const char* names[] = {"killed", "slowed",    "survived",  "erratic",
                                   "hole",   "duplicate", "uncompiled"};
  return names[static_cast<int>(fate)];
}

std::vector<MutantResult> check_mutants(Inspection& inspection,
                                        const std::vector<Examples>& test_sets,
                                        const Examples& fresh) {
  const Solution& solution = inspection.problem().reference();
  const Source original = inspection.source_of(solution);
  if (original.language != "cpp" && original.language != "c") {
    inspection.findings.warn({solution.place, "coverage", "mutants need a reference in C or C++"});
    return {};
  }
  inspection.progress("Precompiling headers", 0, 0);
  inspection.toolchain().prepare_for(original);
  SolutionSpecimen reference(original, inspection.workshop);
  Hunt hunt(reference, test_sets, fresh);

  const std::vector<Mutant> mutants = mutants_of(original.files[0].text());
  std::vector<Hash> identities(mutants.size());
  std::mutex mutex;
  std::map<Hash, Ruling> outcomes = {{"", {Fate::uncompiled}},
                                     {reference.identity(), {Fate::duplicate}}};
  inspection.for_each("Trying mutants", mutants.size(), [&](std::size_t index) {
    Source source = original;
    source.files[0].bytes = mutants[index].source;
    SolutionSpecimen mutant(std::move(source), inspection.workshop);
    identities[index] = mutant.identity();
    std::unique_lock lock(mutex);
    const auto [entry, is_new] = outcomes.try_emplace(mutant.identity());
    if (!is_new) return;
    lock.unlock();
    entry->second = hunt.outcome_of(mutant);
    mutant.save();
  });

  std::vector<MutantResult> results;
  for (std::size_t index = 0; index < mutants.size(); ++index) {
    Ruling& outcome = outcomes.at(identities[index]);
    MutantResult& result = results.emplace_back(MutantResult{mutants[index], outcome.fate});
    if (outcome.fate == Fate::hole) {
      result.input = outcome.witness->open().input;
      report_hole(inspection, result, outcome);
    }
    if (outcome.fate != Fate::uncompiled) outcome.fate = Fate::duplicate;
  }
  return results;
}

}  // namespace judge
