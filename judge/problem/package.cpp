#include "judge/problem/package.hpp"

namespace judge {

void Package::require_inside(const fs::path& path) const {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  if (!error && (real / "").native().starts_with((root / "").native())) return;
  throw BadSpec({{{path},
                  "spec",
                  error ? "there is no such file, or it is a broken link"
                        : "this leads out of the package; put a copy of the file in its place"}});
}

std::string Package::substitute(std::string text) const {
  for (const auto& [from, to] : substitutions) text = replace_all(text, from, to);
  return text;
}

const TestRules& rules_of(const TestSpec* test) {
  static const TestRules none;
  return test != nullptr && test->rules ? *test->rules : none;
}

}  // namespace judge
