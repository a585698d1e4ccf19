#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int kittens = in.integer("N", 1, in.number("max_kittens"));
  in.space();
  const int capacity = in.integer("W", 1, in.number("max_capacity"));
  in.newline();
  for (int kitten = 0; kitten < kittens; ++kitten) in.integer_line("a weight", 1, 1, capacity);
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
