#include "kit/generator.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace {

using Words = std::vector<std::string>;

std::string all_letters() { return "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"; }

std::string shuffled_letters(kit::Generator& g) {
  std::string letters = all_letters();
  g.shuffle(letters);
  return letters;
}

std::string random_text(kit::Generator& g, const std::string& letters, int length) {
  std::string text;
  for (int i = 0; i < length; ++i) text += g.pick(letters);
  return text;
}

// The first word gives the starting letter.
void print(kit::Generator& g, Words words) {
  const char start = words[0][0];
  g.shuffle(words);
  g.line(words.size());
  for (const std::string& word : words) g.line(word);
  g.line(start);
}

// The most wasteful search that is still right: it branches on every overlap, even one that covers
// a whole word. Nothing is pruned, so its size is the same in any order.
class WastefulSearch {
 public:
  WastefulSearch(const Words& words, int budget)
      : followers_(words.size()), uses_(words.size()), calls_left_(budget) {
    const int count = static_cast<int>(words.size());
    for (int i = 0; i < count; ++i) {
      const std::string& earlier = words[i];
      for (int j = 0; j < count; ++j) {
        for (std::size_t k = 1; k <= std::min(earlier.size(), words[j].size()); ++k) {
          if (earlier.compare(earlier.size() - k, k, words[j], 0, k) == 0) {
            followers_[i].push_back(j);
          }
        }
      }
    }
    for (int i = 0; i < count; ++i) {
      if (words[i][0] == words[0][0]) visit(i);
    }
  }

  bool within_budget() const { return calls_left_ >= 0; }

 private:
  void visit(int word) {
    if (uses_[word] == 2 || --calls_left_ < 0) return;
    ++uses_[word];
    for (const int next : followers_[word]) visit(next);
    --uses_[word];
  }

  std::vector<std::vector<int>> followers_;
  std::vector<int> uses_;
  int calls_left_;
};

// Adds the word unless it is there already or makes the search too large. A first word always fits.
void offer(kit::Generator& g, Words& words, const std::string& word) {
  if (std::find(words.begin(), words.end(), word) != words.end()) return;
  words.push_back(word);
  if (!WastefulSearch(words, g.number("calls")).within_budget()) words.pop_back();
}

// Offers new words a bounded number of times, then fills up with words that follow nothing.
template <typename MakeWord>
void print_grown(kit::Generator& g, const std::string& unused_letters, MakeWord make_word) {
  const std::size_t count = g.number("words");
  Words words;
  for (int tries = 0; tries < 100 && words.size() < count; ++tries)
    offer(g, words, make_word(words));
  while (words.size() < count) words.push_back({unused_letters[words.size()], words[0][0]});
  print(g, words);
}

// A small alphabet makes links by chance, often with several overlaps.
void random_words(kit::Generator& g) {
  const std::string letters = shuffled_letters(g);
  const std::string alphabet = letters.substr(0, g.number("letters"));
  print_grown(g, letters.substr(alphabet.size()), [&](const Words& words) {
    const int length = g.integer(words.empty() ? 2 : 1, g.number("length"));
    return random_text(g, alphabet, length);
  });
}

// Each word begins with an ending of an earlier one, and `loops` percent also lead back to one.
void planted(kit::Generator& g) {
  const std::string letters = shuffled_letters(g);
  const int longest = g.number("length");
  print_grown(g, letters.substr(26), [&](const Words& words) {
    const int length = g.integer(longest / 2, longest);
    std::string word = random_text(g, letters.substr(0, 26), length);
    if (words.empty()) return word;
    const std::string before = g.chance(60) ? words.back() : g.pick(words);
    const int head = g.integer(1, std::min(length, static_cast<int>(before.size())) - 1);
    word.replace(0, head, before, before.size() - head, head);
    if (g.chance(g.number("loops"))) {
      const std::string after = g.pick(words);
      const int tail = g.integer(1, std::min(length - head, static_cast<int>(after.size()) - 1));
      word.replace(length - tail, tail, after, 0, tail);
    }
    return word;
  });
}

// One cycle with overlaps of one letter. Going round twice gives the deepest search.
void ring(kit::Generator& g) {
  const std::string letters = shuffled_letters(g);
  const int count = g.number("words");
  Words words;
  for (int i = 0; i < count; ++i) {
    const std::string middle = random_text(g, letters.substr(count), g.number("length") - 2);
    words.push_back(letters[i] + middle + letters[(i + 1) % count]);
  }
  print(g, words);
}

// A window that slides along distinct letters, `step` at a time, so that the overlaps are long.
void windows(kit::Generator& g) {
  const std::string letters = shuffled_letters(g);
  Words words(g.number("words"));
  for (std::size_t i = 0; i < words.size(); ++i) {
    words[i] = letters.substr(i * g.number("step"), g.number("length"));
  }
  print(g, words);
}

// Every word can follow every word, in exactly one way.
void dense(kit::Generator& g) {
  const std::string letters = shuffled_letters(g);
  Words words(g.number("words"));
  for (std::size_t i = 0; i < words.size(); ++i) {
    const int length = g.integer(1, 4);
    words[i] = letters[0] + std::string(length, letters[i + 1]) + letters[0];
  }
  print(g, words);
}

void explore(kit::Generator& g) {
  const std::string alphabet = std::string("abAc").substr(0, g.integer(2, 4));
  Words words;
  g.repeat(1, g.number("words"), [&] {
    std::string word;
    g.repeat(1, g.number("length"), [&] { word += g.pick(alphabet); });
    offer(g, words, word);
  });
  print(g, words);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_words},
                        {"planted", planted},
                        {"ring", ring},
                        {"windows", windows},
                        {"dense", dense},
                        {"explore", explore}});
}
