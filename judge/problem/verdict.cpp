#include "judge/problem/verdict.hpp"

#include "judge/base/text.hpp"

namespace judge {
namespace {

struct Wording {
  const char* code;
  const char* name;
};

constexpr Wording wordings[] = {{"AC", "Accepted"},
                                {"WA", "Wrong answer"},
                                {"TLE", "Time limit exceeded"},
                                {"MLE", "Memory limit exceeded"},
                                {"OLE", "Output limit exceeded"},
                                {"RE", "Runtime error"},
                                {"CE", "Compile error"},
                                {"JE", "Judge error"}};

}  // namespace

std::string code_of(Verdict verdict) { return wordings[static_cast<int>(verdict)].code; }

std::string name_of(Verdict verdict) { return wordings[static_cast<int>(verdict)].name; }

std::optional<Verdict> parse_verdict(std::string_view code) {
  for (const Wording& wording : wordings) {
    if (lower_case(code) == lower_case(wording.code))
      return static_cast<Verdict>(&wording - wordings);
  }
  return std::nullopt;
}

}  // namespace judge
