#include "judge/grading/signs.hpp"

#include <cctype>

namespace judge {
namespace {

// Where `sign` last starts a word, counted from 1; 0 if it never does.
std::size_t last_place_of(std::string_view sign, std::string_view text) {
  for (std::size_t at = text.rfind(sign); at != std::string_view::npos;
       at = text.rfind(sign, at - 1)) {
    if (at == 0 || std::isalnum(static_cast<unsigned char>(text[at - 1])) == 0) return at + 1;
  }
  return 0;
}

}  // namespace

std::optional<Failure> failure_shown_by(std::string_view errors, const Signs& signs) {
  std::optional<Failure> failure;
  std::size_t latest = 0;
  const auto consider = [&](const std::string& sign, Verdict verdict, const std::string& reason) {
    const std::size_t place = last_place_of(sign, errors);
    if (place <= latest) return;
    latest = place;
    failure = {verdict, reason};
  };
  for (const std::string& sign : signs.out_of_memory) {
    consider(sign, Verdict::memory_limit, "it asked for more memory than can be had");
  }
  for (const std::string& sign : signs.stack_overflow) {
    consider(sign, Verdict::memory_limit, "stack overflow: recursion too deep, or endless");
  }
  for (const std::string& name : signs.exceptions) {
    consider(name, Verdict::runtime_error, "uncaught " + name);
  }
  return failure;
}

}  // namespace judge
