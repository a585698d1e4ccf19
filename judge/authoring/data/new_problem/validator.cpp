#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int count = in.integer("n", 1, in.number("max_count"));
  in.newline();
  in.integer_line("a number", count, -in.number("max_value"), in.number("max_value"));
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
