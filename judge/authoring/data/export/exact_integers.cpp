// Compares tokens. A number may be within either tolerance, unless the answer's is a whole number.
// Usage: checker INPUT ANSWER FEEDBACK_DIR ABSOLUTE RELATIVE < OUTPUT
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

namespace {

// Not a number unless all of it is a finite decimal.
double number_in(const std::string& token) {
  char* end = nullptr;
  const double value = std::strtod(token.c_str(), &end);
  const bool is_decimal = token.find_first_not_of("0123456789+-.eE") == std::string::npos;
  return is_decimal && *end == '\0' && std::isfinite(value) ? value : NAN;
}

bool matches(const std::string& expected, const std::string& found, double absolute,
             double relative) {
  if (expected == found) return true;
  if (expected.find_first_not_of("-0123456789") == std::string::npos) return false;
  const double size = std::abs(number_in(expected));
  return std::abs(number_in(expected) - number_in(found)) <=
         std::max(absolute, relative * size) + std::ldexp(size, -51);
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int accepted = 42;
  constexpr int rejected = 43;
  if (argc < 6) return EXIT_FAILURE;
  std::ios::sync_with_stdio(false);
  std::ifstream answer(argv[2]);
  if (!answer) return EXIT_FAILURE;
  std::string found;
  for (std::string expected; answer >> expected;) {
    if (std::cin >> found && matches(expected, found, number_in(argv[4]), number_in(argv[5]))) {
      continue;
    }
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << "expected " << expected << '\n';
    return rejected;
  }
  return std::cin >> found ? rejected : accepted;
}
