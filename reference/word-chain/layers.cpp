// No backtracking, and no claim about which overlap is best: grow all chains a word at a time, and
// keep the longest for each last word and set of use counts.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<std::string> words(count);
  for (std::string& word : words) std::cin >> word;
  char start = 0;
  std::cin >> start;

  using Layer = std::map<std::pair<int, long long>, int>;  // Two bits count each word's uses.
  Layer layer;
  for (int i = 0; i < count; ++i) {
    if (words[i][0] == start) layer[{i, 1LL << 2 * i}] = static_cast<int>(words[i].size());
  }
  int best = 0;
  while (!layer.empty()) {
    Layer longer;
    for (const auto& [state, length] : layer) {
      best = std::max(best, length);
      const std::string& last = words[state.first];
      for (int i = 0; i < count; ++i) {
        if ((state.second >> 2 * i & 3) == 2) continue;
        for (auto from = last.begin() + 1; from != last.end(); ++from) {
          const auto [mine, theirs] =
              std::mismatch(from, last.end(), words[i].begin(), words[i].end());
          if (mine != last.end() || theirs == words[i].end()) continue;
          int& entry = longer[{i, state.second + (1LL << 2 * i)}];
          entry = std::max(entry, length + static_cast<int>(words[i].end() - theirs));
        }
      }
    }
    layer = std::move(longer);
  }
  std::cout << best << '\n';
}
