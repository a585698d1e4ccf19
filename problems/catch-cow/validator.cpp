#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int max_position = in.number("max_position");
  in.integer("N", 0, max_position);
  in.space();
  in.integer("K", 0, max_position);
  in.newline();
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
