#pragma once

#include <string>

#include "judge/base/text.hpp"

namespace judge {

/// One line, with its CRLF. A cell that a spreadsheet would take for a formula stays text.
std::string csv_row(const Words& cells);

}  // namespace judge
