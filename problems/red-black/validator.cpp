#include "kit/validator.hpp"

namespace {

void read_case(kit::Validator& in) {
  const int max_side = in.number("max_side");
  const int width = in.integer("W", 1, max_side);
  in.space();
  const int height = in.integer("H", 1, max_side);
  in.newline();
  int starts = 0;
  for (int row = 0; row < height; ++row) {
    for (const char tile : in.word("a row", ".#@", width, width)) starts += tile == '@' ? 1 : 0;
    in.newline();
  }
  in.require(starts == 1, "a case must have exactly one @");
}

void read_input(kit::Validator& in) {
  int cases = 0;
  for (; !in.skip("0 0\n"); ++cases) read_case(in);
  in.bound("the number of cases", cases, 1, in.number("max_cases"));
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
