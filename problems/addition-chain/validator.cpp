#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  int cases = 0;
  while (!in.skip("0\n")) {
    in.integer("n", 1, in.number("max_n"));
    in.newline();
    ++cases;
  }
  in.bound("the number of cases", cases, 1, in.number("max_cases"));
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
