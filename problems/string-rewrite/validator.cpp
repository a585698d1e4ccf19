#include "kit/validator.hpp"

#include <string>

namespace {

void read_input(kit::Validator& in) {
  std::string visible;
  for (char c = '!'; c <= '~'; ++c) visible += c;
  const auto read_pair = [&](const char* first, const char* second) {
    in.word(first, visible, 1, in.number("max_length"));
    in.space();
    in.word(second, visible, 1, in.number("max_length"));
    in.newline();
  };
  read_pair("A", "B");
  int rules = 0;
  for (; !in.at_end(); ++rules) read_pair("a left string", "a right string");
  in.bound("the number of rules", rules, 1, in.number("max_rules"));
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
