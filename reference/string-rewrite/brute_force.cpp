// Plain breadth-first search from A alone. Right, but only quick enough for small inputs.
#include <iostream>
#include <map>
#include <queue>
#include <string>

int main() {
  std::string start;
  std::string goal;
  std::cin >> start >> goal;
  std::multimap<std::string, std::string> rules;
  for (std::string left, right; std::cin >> left >> right;) rules.emplace(left, right);

  std::map<std::string, int> steps = {{start, 0}};
  std::queue<std::string> queue;
  queue.push(start);
  for (; !queue.empty() && steps.count(goal) == 0 && steps[queue.front()] < 10; queue.pop()) {
    const std::string text = queue.front();
    for (std::size_t at = 0; at < text.size(); ++at) {
      for (const auto& [left, right] : rules) {
        if (text.substr(at, left.size()) != left) continue;
        const std::string next = text.substr(0, at) + right + text.substr(at + left.size());
        if (steps.emplace(next, steps[text] + 1).second) queue.push(next);
      }
    }
  }
  std::cout << (steps.count(goal) != 0 ? std::to_string(steps[goal]) : "NO ANSWER!") << '\n';
}
