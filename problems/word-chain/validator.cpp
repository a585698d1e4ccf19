#include "kit/validator.hpp"

#include <string>
#include <vector>

namespace {

constexpr char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

void read_input(kit::Validator& in) {
  const int count = in.integer("n", 1, in.number("max_words"));
  in.newline();
  std::vector<std::string> words;
  std::string initials;
  for (int i = 0; i < count; ++i) {
    const std::string word = in.word("a word", letters, 1, in.number("max_length"));
    for (const std::string& earlier : words) in.require(earlier != word, "a word is repeated");
    words.push_back(word);
    initials += word[0];
    in.newline();
  }
  const std::string start = in.word("the starting letter", letters, 1, 1);
  in.require(initials.find(start) != std::string::npos, "no word begins with the starting letter");
  in.newline();
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
