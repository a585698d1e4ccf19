#include "kit/generator.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "search.hpp"

namespace {

void print(kit::Generator& g, const Puzzle& puzzle) {
  g.line(puzzle.start, puzzle.goal);
  for (const Rule& rule : puzzle.rules) g.line(rule.left, rule.right);
}

// Renames the letters, which leaves every search the same shape.
void print_disguised(kit::Generator& g, Puzzle puzzle) {
  std::string symbols = "abcdefwxyzABCDEFWXYZ0123456789+()";
  g.shuffle(symbols);
  const auto rename = [&](std::string& text) {
    for (char& c : text) c = symbols[c - 'a'];
  };
  rename(puzzle.start);
  rename(puzzle.goal);
  for (Rule& rule : puzzle.rules) {
    rename(rule.left);
    rename(rule.right);
  }
  print(g, puzzle);
}

std::string random_word(kit::Generator& g, int letters, int shortest, int longest) {
  std::string word;
  g.repeat(shortest, longest, [&] { word += static_cast<char>('a' + g.integer(0, letters - 1)); });
  return word;
}

Rule random_rule(kit::Generator& g, int letters, int longest) {
  Rule rule;
  rule.left = random_word(g, letters, 1, longest);
  rule.right = random_word(g, letters, 1, longest);
  return rule;
}

// Takes the goal one step on, to a string that is new to the trail, if it can.
void wander(kit::Generator& g, Puzzle& puzzle, std::vector<std::string>& trail) {
  const std::size_t max_length = g.number("max_length");
  trail.push_back(puzzle.goal);
  std::vector<std::string> options;
  for (const std::string& next : rewritings(puzzle.goal, puzzle.rules, false)) {
    const bool is_new = std::find(trail.begin(), trail.end(), next) == trail.end();
    if (is_new && next.size() <= max_length) options.push_back(next);
  }
  if (!options.empty()) puzzle.goal = g.pick(options);
}

// Random rules, and a goal at least `least` steps away. With least=0, it is out of reach although
// a random walk of more steps led to it.
void planted(kit::Generator& g) {
  const int letters = g.number("letters");
  const int least = g.number("least");
  const int max_steps = g.number("max_steps");
  Search search{Order::smaller_or_start, max_steps, 4000};
  search.cuts_off = false;
  for (int attempt = 0; attempt < 1'000'000; ++attempt) {
    Puzzle puzzle;
    puzzle.start = random_word(g, letters, g.number("length") / 2, g.number("length"));
    puzzle.goal = puzzle.start;
    for (int i = g.number("rules"); i > 0; --i) puzzle.rules.push_back(random_rule(g, letters, 3));
    std::vector<std::string> trail;
    const int steps = least == 0 ? max_steps + 3 : least + 2;
    for (int i = 0; i < steps; ++i) wander(g, puzzle, trail);
    if (trail.back() == puzzle.goal) continue;
    const std::optional<int> answer = solve(puzzle, search);
    if (!answer || (least == 0 ? *answer != no_answer : *answer < least)) continue;
    if (is_fair(puzzle, search, g.number("max_length"))) return print_disguised(g, puzzle);
  }
  kit::fail("no fair puzzle was found");
}

// Ten of fifteen letters must change. From one end each could change in two ways, which makes
// millions of strings; from the other there are 1,024. Taking turns visits about 120,000.
void lopsided(kit::Generator& g) {
  const int changes = g.number("max_steps");
  Puzzle puzzle{std::string(15, 'a'), std::string(15 - changes, 'a'), {{"a", "b"}, {"a", "c"}}};
  for (int i = 0; i < changes; ++i) puzzle.goal += g.chance(50) ? 'b' : 'c';
  if (g.number("mirrored") != 0) {
    std::swap(puzzle.start, puzzle.goal);
    for (Rule& rule : puzzle.rules) std::swap(rule.left, rule.right);
  }
  print_disguised(g, puzzle);
}

// One letter walks past some others, a step for each: the answer is near the limit.
Puzzle near_the_limit(kit::Generator& g) {
  const std::string others(g.number("max_steps") + g.integer(-1, 2), 'b');
  return {"a" + others, others + "a", {{"ab", "ba"}}};
}

// Two routes that differ by a step. Expanding a single string per turn often meets on the longer.
Puzzle two_routes(kit::Generator& g) {
  if (g.chance(50)) return {"ac", "accb", {{"b", "a"}, {"c", "a"}, {"b", "c"}, {"a", "cb"}}};
  return {"bbb", "ccc", {{"bb", "aa"}, {"a", "c"}, {"b", "c"}}};
}

// A run of one letter, in which the places where a rule fits overlap.
Puzzle overlapping(kit::Generator& g) {
  const std::string before(g.integer(0, 2), 'c');
  return {before + "aaa", before + "ab", {{"aa", "b"}}};
}

Puzzle small_puzzle(kit::Generator& g) {
  const int length = g.number("length");
  const int letters = g.integer(2, 4);
  Puzzle puzzle;
  puzzle.start = random_word(g, letters, 1, length);
  g.repeat(1, g.number("rules"), [&] { puzzle.rules.push_back(random_rule(g, letters, 2)); });
  puzzle.goal = puzzle.start;
  std::vector<std::string> trail;
  g.repeat(0, 2 * length, [&] { wander(g, puzzle, trail); });
  if (puzzle.goal == puzzle.start && g.chance(75)) puzzle.goal = random_word(g, letters, 1, length);
  return puzzle;
}

void explore(kit::Generator& g) {
  const std::array special = {overlapping, two_routes, near_the_limit, near_the_limit};
  Puzzle puzzle = g.chance(35) ? g.pick(special)(g) : small_puzzle(g);
  // Rules are dropped until even a one-way search is quick.
  const Search search{Order::one_way, g.number("max_steps"), 1500};
  for (; !puzzle.rules.empty(); puzzle.rules.pop_back()) {
    if (solve(puzzle, search) && is_fair(puzzle, search, g.number("max_length"))) {
      return print(g, puzzle);
    }
  }
  print(g, {"a", "b", {{"a", "b"}}});
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"planted", planted}, {"lopsided", lopsided}, {"explore", explore}});
}
