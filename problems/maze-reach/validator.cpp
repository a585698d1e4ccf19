#include "kit/validator.hpp"

namespace {

void read_case(kit::Validator& in) {
  const int side = in.integer("n", 1, in.number("max_side"));
  in.newline();
  for (int row = 0; row < side; ++row) {
    in.word("a row", ".#", side, side);
    in.newline();
  }
  in.integer_line("a coordinate", 4, 0, side - 1);
}

void read_input(kit::Validator& in) {
  const int cases = in.integer("k", 1, in.number("max_cases"));
  in.newline();
  for (int i = 0; i < cases; ++i) read_case(in);
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
