// Backtracking over the order of the words, with a count of how often each is in use.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

struct Link {
  int word;
  std::size_t added_letters;
};

std::vector<std::vector<Link>> links;  // The words that may follow each word.
std::vector<int> uses;
std::size_t best;

// Returns 0 if there is no legal overlap. The smallest is always best: it adds the most letters,
// and what may come next depends only on the later word.
std::size_t smallest_overlap(const std::string& earlier, const std::string& later) {
  for (std::size_t size = 1; size < std::min(earlier.size(), later.size()); ++size) {
    if (earlier.substr(earlier.size() - size) == later.substr(0, size)) return size;
  }
  return 0;
}

// Tries every way to go on from a chain of `length` letters that ends with `word`.
void extend(int word, std::size_t length) {
  best = std::max(best, length);
  ++uses[word];
  for (const Link& link : links[word]) {
    if (uses[link.word] < 2) extend(link.word, length + link.added_letters);
  }
  --uses[word];
}

int main() {
  int count;
  std::cin >> count;
  std::vector<std::string> words(count);
  for (std::string& word : words) std::cin >> word;
  char start;
  std::cin >> start;

  links.resize(count);
  uses.resize(count);
  for (int earlier = 0; earlier < count; ++earlier) {
    for (int later = 0; later < count; ++later) {
      const std::size_t overlap = smallest_overlap(words[earlier], words[later]);
      if (overlap != 0) links[earlier].push_back({later, words[later].size() - overlap});
    }
  }
  for (int first = 0; first < count; ++first) {
    if (words[first].front() == start) extend(first, words[first].size());
  }
  std::cout << best << '\n';
}
