#include "judge/cli/command.hpp"

#include <format>

namespace judge::cli {

Exit exit_for(Verdict verdict) {
  if (verdict == Verdict::judge_error) return Exit::our_fault;
  return verdict == Verdict::accepted ? Exit::done : Exit::failed;
}

std::optional<std::string> Arguments::find(const std::string& name) const {
  return has(name) ? std::optional(given_.at(name).back()) : std::nullopt;
}

std::optional<std::int64_t> Arguments::number(const std::string& name, std::int64_t least,
                                              std::int64_t most) const {
  if (!has(name)) return std::nullopt;
  const std::optional<std::int64_t> value = parse_integer(text(name));
  if (value && *value >= least && *value <= most) return value;
  throw BadInput(std::format("{} must be a whole number from {} to {}, not `{}`", name, least, most,
                             text(name)));
}

}  // namespace judge::cli
