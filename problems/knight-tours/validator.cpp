#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int max_side = in.number("max_side");
  const int cases = in.integer("T", 1, in.number("max_cases"));
  in.newline();
  for (int i = 0; i < cases; ++i) {
    const int rows = in.integer("n", 1, max_side);
    in.space();
    const int columns = in.integer("m", 1, max_side);
    in.bound("n * m", rows * columns, 1, in.number("max_cells"));
    in.space();
    in.integer("x", 0, rows - 1);
    in.space();
    in.integer("y", 0, columns - 1);
    in.newline();
  }
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
