#pragma once

#include <string>

#include "judge/store/submissions.hpp"

namespace judge::cli {

/// What follows the verdict. Empty if the record has no explanation.
std::string render_explanation(const Record& record);

}  // namespace judge::cli
