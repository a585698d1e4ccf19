// Breadth-first search from both ends, a whole layer at a time.
#include <iostream>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

constexpr int max_steps = 10;

struct Side {
  explicit Side(const std::string& origin) : seen{origin}, frontier{origin} {}

  std::unordered_set<std::string> seen;
  std::vector<std::string> frontier;
  std::vector<std::pair<std::string, std::string>> rules;
};

// Moves the side's frontier one step on, and tells whether it touched the other side.
bool advance(Side& side, const Side& other) {
  std::vector<std::string> next_frontier;
  for (const std::string& text : side.frontier) {
    for (const auto& [from, to] : side.rules) {
      // Occurrences may overlap, so the next may begin just one character later.
      for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
        std::string next = text;
        next.replace(at, from.size(), to);
        if (other.seen.count(next) != 0) return true;
        if (side.seen.insert(next).second) next_frontier.push_back(next);
      }
    }
  }
  side.frontier = std::move(next_frontier);
  return false;
}

int main() {
  std::string start;
  std::string goal;
  std::cin >> start >> goal;
  Side forward(start);
  Side backward(goal);
  for (std::string left, right; std::cin >> left >> right;) {
    forward.rules.emplace_back(left, right);
    backward.rules.emplace_back(right, left);
  }

  // While the sides are apart, every route is longer than the layers expanded so far, so the layer
  // in which they touch gives the answer. A side that has run dry is the smaller from then on,
  // which ends all real work.
  int steps = 0;
  bool met = start == goal;
  while (!met && steps < max_steps) {
    const bool forward_is_smaller = forward.frontier.size() <= backward.frontier.size();
    met = forward_is_smaller ? advance(forward, backward) : advance(backward, forward);
    ++steps;
  }
  std::cout << (met ? std::to_string(steps) : "NO ANSWER!") << '\n';
}
