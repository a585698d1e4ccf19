#include "kit/validator.hpp"

#include <string>

namespace {

void read_input(kit::Validator& in) {
  const int max_side = in.number("max_side");
  const int rows = in.integer("N", 1, max_side);
  in.space();
  const int columns = in.integer("M", 1, max_side);
  in.newline();
  bool has_one = false;
  for (int row = 0; row < rows; ++row) {
    has_one |= in.word("a row", "01", columns, columns).find('1') != std::string::npos;
    in.newline();
  }
  in.require(has_one, "at least one cell must hold a 1");
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
