#include "judge/explain/hints.hpp"

#include <algorithm>
#include <list>
#include <set>

namespace judge {
namespace {

constexpr Duration matching_share = std::chrono::milliseconds(2000);

/// How many inputs both must be wrong on, with the same output.
constexpr std::size_t enough_small_failures = 5;
constexpr std::size_t plenty_of_small_failures = 40;
constexpr std::size_t enough_test_failures = 3;
constexpr int least_rounds = 2;
constexpr int ample_rounds = 5;

using Behaviours = std::vector<Behaviour>;

// A known wrong solution, which is compiled only if the cache cannot say how it behaves.
class Rival {
 public:
  Rival(const Solution& solution, Effort& effort)
      : solution_(solution),
        effort_(effort),
        tool_("wrong solution", solution.file, {}, {}, effort.workshop().toolchain()) {}

  const Solution& solution() const { return solution_; }

  /// All JE if it does not compile, which `judge verify` reports.
  Behaviours on(const Hash& inputs, std::size_t count,
                const std::function<Behaviour(Subject&, std::size_t)>& observe) {
    Behaviours behaviours(count);
    try {
      const Cache& cache = effort_.workshop().toolchain().cache();
      const Hash key = hash_of({"behaviours", tool_.key(), inputs, judging_rules()});
      if (const std::optional<Words> note = cache.recall(Shelf::notes, key)) return unpack(*note);
      Subject subject(tool_.program(), effort_);
      effort_.for_each(count, [&](std::size_t at) { behaviours[at] = observe(subject, at); });
      if (!effort_.must_end()) cache.remember(Shelf::notes, key, pack(behaviours));
    } catch (const ProblemFault&) {
      return Behaviours(count);
    }
    return behaviours;
  }

 private:
  std::string judging_rules() const {
    Workshop& workshop = effort_.workshop();
    const Comparison& rule = workshop.problem().comparison;
    return join({workshop.checker().key(), std::to_string(static_cast<int>(rule.kind)),
                 std::to_string(rule.absolute * 1e18), std::to_string(rule.relative * 1e18),
                 rule.exact_integers.value_or(false) ? "exact" : ""},
                " ");
  }

  static Words pack(const Behaviours& behaviours) {
    Words note;
    for (const auto& [verdict, output] : behaviours) {
      note.insert(note.end(), {code_of(verdict), output});
    }
    return note;
  }

  static Behaviours unpack(const Words& note) {
    Behaviours behaviours;
    for (std::size_t at = 0; at < note.size(); at += 2) {
      behaviours.push_back({parse_verdict(note[at]).value(), note.at(at + 1)});
    }
    return behaviours;
  }

  const Solution& solution_;
  Effort& effort_;
  Tool tool_;
};

// The rivals that have agreed with the subject so far.
class Lineup {
 public:
  explicit Lineup(Effort& effort) : effort_(effort) {
    for (const Solution& solution : effort.workshop().problem().solutions) {
      const std::vector<Verdict>& expected = solution.expected;
      if (std::ranges::count(expected, Verdict::wrong_answer) > 0) {
        rivals_.emplace_back(solution, effort);
      }
    }
  }

  std::size_t size() const { return rivals_.size(); }
  std::size_t shared_failures() const { return failures_.size(); }

  /// `inputs` tell the inputs apart, and `key` stands for them all.
  void compare(const Hash& key, const Words& inputs, const Behaviours& own,
               const std::function<Behaviour(Subject&, std::size_t)>& observe) {
    std::vector<Behaviours> theirs(size(), Behaviours(own.size()));
    effort_.for_each(size(), [&](std::size_t index) {
      Rival& rival = *std::next(rivals_.begin(), static_cast<std::ptrdiff_t>(index));
      theirs[index] = rival.on(key, own.size(), observe);
    });
    std::size_t index = 0;
    rivals_.remove_if([&](const Rival&) {
      const Behaviours& other = theirs[index++];
      return !std::equal(own.begin(), own.end(), other.begin(), other.end(), may_agree);
    });
    for (std::size_t at = 0; at < own.size(); ++at) {
      if (own[at].verdict == Verdict::wrong_answer) failures_.insert(inputs[at]);
    }
  }

  const Solution* sole_match(std::size_t least_failures) const {
    if (size() != 1 || shared_failures() < least_failures || effort_.must_end()) return nullptr;
    const Solution& solution = rivals_.front().solution();
    return solution.hint.in(Tongue::english).empty() ? nullptr : &solution;
  }

 private:
  // Where the subject is only slow, or was not run, the rival may do anything.
  static bool may_agree(const Behaviour& own, const Behaviour& other) {
    return own == other || own.verdict == Verdict::judge_error || is_for_cost(own.verdict) ||
           (own.verdict == Verdict::accepted && is_for_cost(other.verdict));
  }

  Effort& effort_;
  std::list<Rival> rivals_;
  std::set<std::string> failures_;
};

// False if the budget ran out on the way.
bool compare_on(Lineup& lineup, Subject& subject, const Budget& budget, const Hash& key,
                const Words& inputs,
                const std::function<Behaviour(Subject&, std::size_t)>& observe) {
  Behaviours own(inputs.size());
  subject.effort().for_each(inputs.size(), [&](std::size_t at) {
    if (!budget.spent()) own[at] = observe(subject, at);
  });
  const bool whole = !budget.spent();
  lineup.compare(key, inputs, own, observe);
  return whole;
}

}  // namespace

const Solution* likely_mistake(Subject& subject, FreshInputs& inputs) {
  Lineup lineup(subject.effort());
  const Budget budget = subject.budget(matching_share);
  int rounds = 0;
  while (rounds < FreshInputs::rounds && lineup.size() > 0 && !budget.spent()) {
    const FreshInputs::Round& round = inputs.round(rounds);
    Words texts;
    for (const Specimen& specimen : round.specimens) texts.push_back(specimen.input);
    const auto observe = [&](Subject& who, std::size_t at) {
      return who.probe(round.specimens[at]);
    };
    if (!compare_on(lineup, subject, budget, hash_of(Words{round.key} + texts), texts, observe))
      break;
    if (++rounds >= ample_rounds && lineup.sole_match(plenty_of_small_failures) != nullptr) break;
  }
  // Many mistakes make a program say "no solution" whatever it is given.
  if (rounds < least_rounds || !subject.output_varies()) return nullptr;
  return lineup.sole_match(enough_small_failures);
}

const Solution* likely_mistake(Subject& subject, const TestSet& tests, const Test& failed) {
  Lineup lineup(subject.effort());
  const Budget budget = subject.budget(matching_share * 2);
  const Cache& cache = subject.effort().workshop().toolchain().cache();
  // The failed test alone rules most rivals out.
  for (const std::vector<Test>& some : {std::vector{failed}, tests.tests}) {
    Words inputs;
    for (const Test& test : some) inputs.push_back(test.input);
    const auto observe = [&](Subject& who, std::size_t at) {
      return behaviour_in(who.run(some[at].open(cache)));
    };
    const Hash key = hash_of(Words{tests.version} + inputs);
    if (lineup.size() == 0 || !compare_on(lineup, subject, budget, key, inputs, observe)) {
      return nullptr;
    }
  }
  return lineup.sole_match(enough_test_failures);
}

}  // namespace judge
