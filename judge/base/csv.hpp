#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

namespace judge {

/// One line, with its CRLF. A cell that a spreadsheet would take for a formula stays text.
std::string csv_row(const Words& cells);

/// Excel reads a file as UTF-8 only if it starts with this.
inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

inline constexpr Bytes largest_csv = mib(16);

struct CsvRow {
  int line = 0;  ///< Where it starts, from 1.
  Words cells;   ///< Without the spaces around them.

  /// Empty past the end of the row.
  std::string cell(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};

struct Csv {
  char delimiter = ',';
  std::vector<CsvRow> rows;  ///< Without the empty ones. A title may come before the header.
};

/// A file in any encoding, with commas, semicolons, tabs or bars. Throws BadInput, which calls it
/// `name`, if it is too large, not text, or leaves a quotation open.
Csv read_csv(std::string_view bytes, const std::string& name);

struct CsvEdit {
  int line = 0;  ///< The row's.
  std::size_t column = 0;
  std::string text;  ///< ASCII.
};

/// A file that read_csv() found to have this delimiter, with these cells replaced and all other
/// bytes as they were. UTF-16 alone is changed, to UTF-8.
std::string edit_csv(std::string_view bytes, char delimiter, const std::vector<CsvEdit>& edits);

}  // namespace judge
