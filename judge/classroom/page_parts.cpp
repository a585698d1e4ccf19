#include "judge/classroom/page_parts.hpp"

#include "judge/base/encoding.hpp"

namespace judge {

PageValues listing_values(const Source& source, const std::function<bool(int, int)>& is_marked) {
  constexpr int most_lines = 2000;
  PageValues files = PageValues::array();
  for (int file = 0; file < std::ssize(source.files); ++file) {
    const Words texts = split_lines(source.files[file].text());
    PageValues lines = PageValues::array();
    for (int line = 1; line <= std::min<int>(most_lines, std::ssize(texts)); ++line) {
      lines.push_back({{"text", printable(texts[line - 1])}, {"marked", is_marked(file, line)}});
    }
    files.push_back({{"filename", printable(source.files[file].name)},
                     {"lines", std::move(lines)},
                     {"cut", texts.size() > most_lines}});
  }
  return files;
}

std::string tone_of(const std::string& status) {
  if (status == "AC") return "good";
  if (status == "missing") return "none";
  return status == "JE" || !parse_verdict(status) ? "doubt" : "bad";
}

}  // namespace judge
