#include "judge/base/errors.hpp"

namespace judge {
namespace {

std::string one_to_a_line(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& each : diagnostics) text += (text.empty() ? "" : "\n") + to_string(each);
  return text;
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  const auto& [file, line] = diagnostic.place;
  return file.string() + (line > 0 ? ":" + std::to_string(line) : "") + ": " + diagnostic.message;
}

BadSpec::BadSpec(Diagnostics found)
    : BadInput(one_to_a_line(found)), diagnostics(std::move(found)) {}

ProblemFault::ProblemFault(Diagnostic found, std::string private_detail)
    : std::runtime_error(to_string(found)),
      diagnostic(std::move(found)),
      detail(std::move(private_detail)) {}

}  // namespace judge
