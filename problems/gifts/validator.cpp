#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int max_weight = in.number("max_weight");
  in.integer("W", 1, max_weight);
  in.space();
  const int gifts = in.integer("N", 1, in.number("max_gifts"));
  in.newline();
  for (int gift = 0; gift < gifts; ++gift) {
    in.integer("a weight", 1, max_weight);
    in.newline();
  }
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
