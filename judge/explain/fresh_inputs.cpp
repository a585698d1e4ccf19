#include "judge/explain/fresh_inputs.hpp"

#include <algorithm>
#include <random>
#include <set>

namespace judge {
namespace {

constexpr std::size_t most_borrowed_families = 4;
constexpr std::size_t most_recipes_tried = 24;
constexpr std::uint64_t seeds_in_a_round = 64;

// The first rounds are short, so that a program that is often wrong is caught cheaply.
std::size_t seeds_in_round(int number) { return number < 3 ? 12 << number : seeds_in_a_round; }

Words pack_specimens(const std::vector<Specimen>& specimens) {
  Words note;
  for (const Specimen& each : specimens) {
    note.insert(note.end(), {join(each.recipe, "\n"), each.request, each.input, each.answer,
                             std::to_string(each.reference_time.count())});
  }
  return note;
}

std::vector<Specimen> unpack_specimens(const Words& note) {
  std::vector<Specimen> specimens;
  for (std::size_t at = 0; at < note.size(); at += 5) {
    specimens.push_back({split(note[at], '\n'), note.at(at + 1), note.at(at + 2), note.at(at + 3),
                         Duration(parse_integer(note.at(at + 4)).value())});
  }
  return specimens;
}

std::vector<Words> recipes_of_tests(const Problem& problem) {
  std::vector<Words> recipes;
  for (const TestSpec& test : problem.tests) {
    if (test.generate.empty() || recipes.size() == most_recipes_tried) continue;
    if (std::ranges::find(recipes, test.generate) == recipes.end()) {
      recipes.push_back(test.generate);
    }
  }
  return recipes;
}

}  // namespace

std::string FreshInputs::Family::request(std::uint64_t seed) const {
  if (!low_choices) return "record " + std::to_string(seed);
  std::mt19937_64 random(seed);
  Choices choices(8 << seed % 4);
  for (std::uint64_t& choice : choices) choice = random() % (3 + seed % 7);
  return replay_request(choices);
}

Hash FreshInputs::key_of(const Words& parts) const {
  Workshop& workshop = effort_.workshop();
  return hash_of(
      parts + workshop.problem().constants +
      Words{workshop.generator().key(), workshop.validator().key(), workshop.reference().key()});
}

// A recipe whose input does not change with the seed would give the hidden test itself.
std::vector<FreshInputs::Family> FreshInputs::families_from_tests() {
  std::vector<Family> candidates;
  Words parts = {"families"};
  for (const Words& recipe : recipes_of_tests(effort_.workshop().problem())) {
    candidates.insert(candidates.end(), {{recipe, false}, {recipe, true}});
    parts.push_back(join(recipe, "\n"));
  }
  if (candidates.empty()) return {};
  const Cache& cache = effort_.workshop().toolchain().cache();
  Words sizes = cache.recall(Shelf::notes, key_of(parts)).value_or(Words());
  if (sizes.empty()) {
    sizes.resize(candidates.size());
    effort_.for_each(candidates.size(), [&](std::size_t index) {
      std::set<std::string> inputs;
      for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Family& family = candidates[index];
        const auto drawing = draw_small(effort_, family.recipe, family.request(seed));
        if (!drawing) return;
        inputs.insert(drawing->specimen.input);
      }
      if (inputs.size() > 2) sizes[index] = std::to_string(inputs.begin()->size());
    });
    if (!effort_.must_end()) cache.remember(Shelf::notes, key_of(parts), sizes);
  }
  std::multimap<std::int64_t, Family> by_size;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (const auto size = parse_integer(sizes[index])) by_size.emplace(*size, candidates[index]);
  }
  std::vector<Family> smallest;
  for (const auto& [size, family] : by_size) {
    if (smallest.size() < most_borrowed_families) smallest.push_back(family);
  }
  return smallest;
}

const std::vector<FreshInputs::Family>& FreshInputs::families() {
  if (!families_) {
    const std::vector<Words>& explore = effort_.workshop().problem().explore;
    families_ = explore.empty() ? families_from_tests() : std::vector<Family>();
    for (const Words& recipe : explore) families_->push_back({recipe});
  }
  return *families_;
}

std::vector<Specimen> FreshInputs::make_round(int number) {
  const std::vector<Family>& all = families();
  std::vector<std::optional<Drawing>> drawings(all.size() * seeds_in_round(number));
  effort_.for_each(drawings.size(), [&](std::size_t index) {
    const Family& family = all[index % all.size()];
    const std::uint64_t seed = number * seeds_in_a_round * all.size() + index;
    drawings[index] = draw_small(effort_, family.recipe, family.request(seed));
  });
  std::set<std::string> seen;
  std::vector<Specimen> specimens;
  for (const std::optional<Drawing>& drawing : drawings) {
    if (drawing && seen.insert(drawing->specimen.input).second) {
      specimens.push_back(drawing->specimen);
    }
  }
  effort_.for_each(specimens.size(), [&](std::size_t index) {
    if (!add_answer(effort_, specimens[index])) specimens[index].request.clear();
  });
  std::erase_if(specimens, [](const Specimen& each) { return each.request.empty(); });
  std::ranges::stable_sort(specimens,
                           [](auto& a, auto& b) { return a.input.size() < b.input.size(); });
  return specimens;
}

const FreshInputs::Round& FreshInputs::round(int number) {
  const auto [entry, is_new] = rounds_.try_emplace(number);
  Round& round = entry->second;
  if (!is_new || families().empty()) return round;
  Words parts = {"fresh", std::to_string(number), std::to_string(seeds_in_round(number))};
  for (const Family& family : families()) {
    parts.insert(parts.end(), {join(family.recipe, "\n"), family.request(0)});
  }
  round.key = key_of(parts);
  const Cache& cache = effort_.workshop().toolchain().cache();
  if (const std::optional<Words> note = cache.recall(Shelf::notes, round.key)) {
    round.specimens = unpack_specimens(*note);
  } else if (std::vector<Specimen> made = make_round(number); !effort_.must_end()) {
    round.specimens = std::move(made);
    cache.remember(Shelf::notes, round.key, pack_specimens(round.specimens));
  }
  return round;
}

}  // namespace judge
