#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int max_side = in.number("max_side");
  const int cases = in.integer("T", 1, in.number("max_cases"));
  in.newline();
  for (int i = 0; i < cases; ++i) {
    const int rows = in.integer("R", 1, max_side);
    in.space();
    const int columns = in.integer("C", 1, max_side);
    in.newline();
    for (int row = 0; row < rows; ++row) {
      in.word("a row", "/\\", columns, columns);
      in.newline();
    }
  }
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
