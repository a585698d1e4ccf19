// The two ends take turns, whatever their sizes, and keep their strings in ordered sets. After each
// layer it looks for a string that is in the newest layer of both.
#include <iostream>
#include <set>
#include <string>
#include <vector>

int main() {
  std::vector<std::string> words;
  for (std::string word; std::cin >> word;) words.push_back(word);
  std::set<std::string> layer[2] = {{words[0]}, {words[1]}};
  std::set<std::string> older[2];
  for (int steps = 0;; ++steps) {
    for (const std::string& text : layer[0]) {
      if (layer[1].count(text) == 0) continue;
      std::cout << steps << '\n';
      return 0;
    }
    if (steps == 10 || layer[0].empty() || layer[1].empty()) break;
    const int side = steps % 2;
    older[side].insert(layer[side].begin(), layer[side].end());
    std::set<std::string> newer;
    for (const std::string& text : layer[side]) {
      for (std::size_t rule = 2; rule < words.size(); rule += 2) {
        const std::string& from = words[rule + side];
        const std::string& to = words[rule + 1 - side];
        for (std::size_t at = 0; at < text.size(); ++at) {
          if (text.compare(at, from.size(), from) != 0) continue;
          const std::string next = text.substr(0, at) + to + text.substr(at + from.size());
          if (older[side].count(next) == 0) newer.insert(next);
        }
      }
    }
    layer[side].swap(newer);
  }
  std::cout << "NO ANSWER!\n";
}
