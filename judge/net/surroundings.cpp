#include "judge/net/surroundings.hpp"

#include <cstdio>
#include <cstdlib>

#include "judge/base/errors.hpp"
#include "judge/base/moment.hpp"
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
  // Unlike std::print, this does not throw when the log is closed or full.
  std::fputs((in_local_time(now()) + " " + cli::one_line(line) + "\n").c_str(), stderr);
}

}  // namespace judge::net
