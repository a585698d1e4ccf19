// What the networked commands take from their process, and give to it.
#pragma once

#include <string>

namespace judge::net {

std::string judge_version();

/// Empty if the variable is. Throws BadInput for what cannot be a token.
std::string token_in(const char* variable);

/// With the time. Thread-safe.
void log_to_standard_error(const std::string& line);

}  // namespace judge::net
