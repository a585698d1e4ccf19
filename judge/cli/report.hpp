// Results as people read them.
#pragma once

#include <string>

#include "judge/store/submissions.hpp"

namespace judge::cli {

/// With line numbers, and its mark pointed out.
std::string render_excerpt(const std::string& title, const Excerpt& excerpt);

/// The tests, whatever evidence the record holds, and then the verdict.
std::string render_result(const Record& record);

}  // namespace judge::cli
