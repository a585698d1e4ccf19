#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
  judge_error,  ///< Our fault or the problem's, never the learner's.
};

/// `AC`, `WA`, ...
std::string code_of(Verdict verdict);
/// `Accepted`, `Wrong answer`, ...
std::string name_of(Verdict verdict);
/// From a code in any letter case.
std::optional<Verdict> parse_verdict(std::string_view code);

inline constexpr const char* verdict_codes = "AC, WA, TLE, MLE, OLE, RE, CE, JE";

}  // namespace judge
