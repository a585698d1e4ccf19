#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int max_height = in.number("max_height");
  const int side = in.integer("n", 1, in.number("max_side"));
  in.newline();
  for (int row = 0; row < side; ++row) in.integer_line("h", side, 0, max_height);
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
