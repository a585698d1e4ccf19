#include "judge/net/surroundings.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdlib>

#include "judge/base/errors.hpp"
#include "judge/cli/terminal.hpp"

namespace judge::net {

std::string judge_version() { return JUDGE_VERSION; }

std::string token_in(const char* variable) {
  const char* value = std::getenv(variable);
  std::string token(trim(value != nullptr ? value : ""));
  if (token.find_first_of(" \t\n\"\\") == std::string::npos && printable(token) == token)
    return token;
  throw BadInput(std::string(variable) + " must be one word, without quotes");
}

void log_to_standard_error(const std::string& line) {
  static const auto logger = spdlog::stderr_logger_mt("judge");
  logger->warn(cli::one_line(line));
}

}  // namespace judge::net
