#pragma once

#include <string>

namespace judge::web {

/// Safe whoever wrote it: HTML stays text, and links are only to pages. Maths is left in
/// `<x-equation>` elements for the browser.
std::string markdown_as_html(const std::string& markdown);

}  // namespace judge::web
