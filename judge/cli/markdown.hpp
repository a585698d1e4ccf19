#pragma once

#include <string>
#include <string_view>

namespace judge::cli {

/// For a terminal: headings in bold, code set in, and maths in plain symbols.
std::string render_markdown(std::string_view markdown);

}  // namespace judge::cli
