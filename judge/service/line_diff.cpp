#include "judge/service/line_diff.hpp"

#include <dtl/dtl.hpp>

namespace judge {
namespace {

constexpr std::size_t most_lines_compared = 5000;

Words lines_to_compare(const Source& source) {
  Words lines;
  for (const SourceFile& file : source.files) {
    if (source.files.size() > 1) lines.push_back("==== " + file.name + " ====");
    lines = std::move(lines) + split_lines(file.text());
  }
  if (lines.size() > most_lines_compared) {
    throw BadInput("Sources of more than " + count_of(most_lines_compared, "line") +
                   " cannot be compared.");
  }
  return lines;
}

}  // namespace

std::vector<DiffLine> diff_sources(const Source& from, const Source& to) {
  dtl::Diff<std::string> diff(lines_to_compare(from), lines_to_compare(to));
  diff.compose();
  std::vector<DiffLine> lines;
  std::int64_t from_line = 0;
  std::int64_t to_line = 0;
  for (const auto& [text, edit] : diff.getSes().getSequence()) {
    const bool added = edit.type == dtl::SES_ADD;
    const bool removed = edit.type == dtl::SES_DELETE;
    lines.push_back({added ? "added" : (removed ? "removed" : "same"), added ? 0 : ++from_line,
                     removed ? 0 : ++to_line, text});
  }
  return lines;
}

}  // namespace judge
