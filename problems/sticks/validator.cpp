#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  int cases = 0;
  for (; !in.skip("0\n"); ++cases) {
    const int count = in.integer("N", 1, in.number("max_pieces"));
    in.newline();
    in.integer_line("a length", count, 1, in.number("max_length"));
  }
  in.bound("the number of cases", cases, 1, in.number("max_cases"));
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
