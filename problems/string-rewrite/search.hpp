// Measures a puzzle by the strings that a search visits, in the orders that solutions use.
#pragma once

#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

struct Rule {
  std::string left;
  std::string right;
};

struct Puzzle {
  std::string start;
  std::string goal;
  std::vector<Rule> rules;
};

enum class Order : char { smaller_or_start, smaller_or_goal, start_first, goal_first, one_way };

struct Search {
  Order order;
  int max_steps;
  std::size_t budget;
  std::size_t longest = std::string::npos;
  // Otherwise it goes on until a side runs dry, as some much-copied solutions do.
  bool cuts_off = true;
};

inline constexpr int no_answer = -1;

inline std::vector<std::string> rewritings(const std::string& text, const std::vector<Rule>& rules,
                                           bool backwards) {
  std::vector<std::string> results;
  for (const Rule& rule : rules) {
    const std::string& from = backwards ? rule.right : rule.left;
    const std::string& to = backwards ? rule.left : rule.right;
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
      results.push_back(std::string(text).replace(at, from.size(), to));
    }
  }
  return results;
}

inline bool goes_backwards(Order order, int step, std::size_t ahead, std::size_t behind) {
  if (order == Order::smaller_or_start) return behind < ahead;
  if (order == Order::smaller_or_goal) return behind <= ahead;
  return order != Order::one_way && (step % 2 == 0) == (order == Order::start_first);
}

// Nothing if the budget of strings runs out. The layer in which the sides meet is counted whole,
// so the order of rules and places does not matter.
inline std::optional<int> solve(const Puzzle& puzzle, const Search& search) {
  constexpr int endless = 60;
  if (puzzle.start == puzzle.goal) return 0;
  std::unordered_set<std::string> seen[2] = {{puzzle.start}, {puzzle.goal}};
  std::vector<std::string> frontier[2] = {{puzzle.start}, {puzzle.goal}};
  for (int step = 1; !frontier[0].empty() && !frontier[1].empty(); ++step) {
    if (search.cuts_off && step > search.max_steps) break;
    if (step == endless) return std::nullopt;
    const int side = goes_backwards(search.order, step, frontier[0].size(), frontier[1].size());
    bool met = false;
    for (const std::string& text : std::exchange(frontier[side], {})) {
      for (const std::string& next : rewritings(text, puzzle.rules, side == 1)) {
        if (next.size() > search.longest || !seen[side].insert(next).second) continue;
        frontier[side].push_back(next);
        met = met || seen[1 - side].count(next) != 0;
      }
      if (seen[0].size() + seen[1].size() > search.budget) return std::nullopt;
    }
    if (met && step <= search.max_steps) return step;
  }
  return no_answer;
}

// Whether every two-way order stays within the budget, and capping the length changes nothing.
inline bool is_fair(const Puzzle& puzzle, Search search, std::size_t max_length) {
  std::optional<int> answer;
  for (const Order order :
       {Order::start_first, Order::goal_first, Order::smaller_or_start, Order::smaller_or_goal}) {
    search.order = order;
    answer = solve(puzzle, search);
    if (!answer) return false;
  }
  search.longest = max_length;
  return solve(puzzle, search) == answer;
}
