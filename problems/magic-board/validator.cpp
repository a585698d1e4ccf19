#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  bool used[9] = {};
  for (const int number : in.integer_line("a number of the target", 8, 1, 8)) {
    in.require(!used[number], "the eight numbers must differ");
    used[number] = true;
  }
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
