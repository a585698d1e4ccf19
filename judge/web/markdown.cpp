#include "judge/web/markdown.hpp"

#include <md4c-html.h>

#include "judge/base/text.hpp"

namespace judge::web {
namespace {

// md4c escapes every quotation mark of the text, so these can only be its own attributes.
void drop_unsafe_links(std::string& html) {
  constexpr std::string_view opening = " href=\"";
  for (std::size_t at = 0; (at = html.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    const std::string target = lower_case(html.substr(at, html.find('"', at) - at));
    const bool safe = target.starts_with("https://") || target.starts_with("http://") ||
                      target.starts_with("mailto:") || !target.contains(":");
    if (!safe) html.replace(at, target.size(), "#");
  }
}

}  // namespace

std::string markdown_as_html(const std::string& markdown) {
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
    static_cast<std::string*>(to)->append(text, size);
  };
  ::md_html(markdown.data(), markdown.size(), append, &html,
            MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS, 0);
  drop_unsafe_links(html);
  return html;
}

}  // namespace judge::web
