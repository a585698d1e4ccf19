#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  in.integer_line("N", 1, 1, in.number("max_volume"));
  in.integer_line("M", 1, 1, in.number("max_layers"));
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
