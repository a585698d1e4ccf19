#include "judge/base/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <format>
#include <functional>
#include <map>
#include <memory>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"

namespace judge {
namespace {

constexpr std::size_t most_csv_cells = 2'000'000;

std::string csv_cell(std::string text, char delimiter = ',') {
  if (!text.empty() && std::string_view("=+-@\t\r\n").contains(text.substr(0, 1)))
    text.insert(0, "'");
  if (text.find_first_of(std::string(",;\"\t\r\n") + delimiter) == std::string::npos) return text;
  std::string cell(text.size() * 2 + 2, '\0');
  cell.resize(::csv_write(cell.data(), cell.size(), text.data(), text.size()));
  return cell;
}

// Hands over each row, with the offset at which each of its cells ends.
class CsvScanner {
 public:
  using Visit = std::function<void(CsvRow& row, const std::vector<std::size_t>& ends)>;

  CsvScanner(char delimiter, Visit visit) : delimiter_(delimiter), visit_(std::move(visit)) {}

  /// What is wrong with the text, or "".
  std::string scan(std::string_view text) {
    csv_parser parser{};
    ::csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, ::csv_free);
    ::csv_set_delim(&parser, delimiter_);
    ::csv_set_blk_size(&parser, 1 << 16);
    // A byte at a time, since libcsv does not tell where it is.
    for (int line = 1; at_ < text.size(); ++at_) {
      const char c = text[at_];
      if (row_.line == 0 && !std::string_view(" \t\r\n").contains({&c, 1})) row_.line = line;
      ::csv_parse(&parser, &c, 1, end_cell, end_row, this);
      if (c == '\n' || (c == '\r' && text.substr(at_ + 1, 1) != "\n")) ++line;
      if (cells_ > most_csv_cells) return std::format("it has over {} cells", most_csv_cells);
    }
    ::csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (::csv_fini(&parser, end_cell, end_row, this) == 0) return "";
    return std::format("the row on line {} opens a quotation mark that is never closed", row_.line);
  }

 private:
  static void end_cell(void* text, std::size_t size, void* self) {
    auto& scanner = *static_cast<CsvScanner*>(self);
    scanner.row_.cells.emplace_back(trim({static_cast<const char*>(text), size}));
    scanner.ends_.push_back(scanner.at_);
    ++scanner.cells_;
  }

  static void end_row(int, void* self) {
    auto& scanner = *static_cast<CsvScanner*>(self);
    if (!join(scanner.row_.cells, "").empty()) scanner.visit_(scanner.row_, scanner.ends_);
    scanner.row_ = {};
    scanner.ends_.clear();
  }

  const char delimiter_;
  const Visit visit_;
  std::size_t at_ = 0;
  std::size_t cells_ = 0;
  CsvRow row_;
  std::vector<std::size_t> ends_;
};

// The one that splits most rows into equally many cells; of two such, into more. A wrong one leaves
// quotation marks in its cells, so the rows before the first of those count for most.
char delimiter_of(std::string_view text) {
  char best = ',';
  std::tuple<int, int, std::size_t> best_fit;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    std::map<std::size_t, std::pair<int, int>> rows_by_width;
    bool is_clean = true;
    CsvScanner(delimiter, [&](CsvRow& row, const auto&) {
      is_clean = is_clean && !join(row.cells, "").contains("\"");
      auto& [clean, all] = rows_by_width[row.cells.size()];
      clean += is_clean ? 1 : 0;
      ++all;
    }).scan(text.substr(0, 1 << 16));
    for (const auto& [width, rows] : rows_by_width) {
      const std::tuple fit(rows.first, rows.second, width);
      if (width == 1 || fit <= best_fit) continue;
      best_fit = fit;
      best = delimiter;
    }
  }
  return best;
}

}  // namespace

std::string csv_row(const Words& cells) {
  Words written;
  for (const std::string& cell : cells) written.push_back(csv_cell(cell));
  return join(written, ",") + "\r\n";
}

Csv read_csv(std::string_view bytes, const std::string& name) {
  if (std::ssize(bytes) > largest_csv.count) {
    throw BadInput(name + " is larger than the limit of " + describe(largest_csv));
  }
  const std::optional<std::string> text = decode_text(bytes);
  if (!text) throw BadInput(name + " is not text. If it is a workbook, save it as CSV");
  Csv csv{.delimiter = delimiter_of(*text)};
  const std::string fault = CsvScanner(csv.delimiter, [&](CsvRow& row, const auto&) {
                              // Excel takes a first line such as `sep=;` for a setting.
                              if (row.line == 1 && row.cells[0].starts_with("sep=")) return;
                              csv.rows.push_back(std::move(row));
                            }).scan(*text);
  if (!fault.empty()) throw BadInput("cannot read " + name + ": " + fault);
  return csv;
}

std::string edit_csv(std::string_view bytes, char delimiter, const std::vector<CsvEdit>& edits) {
  const bool is_wide = bytes.contains(std::string_view("\0", 1));
  const std::string narrowed = is_wide ? decode_text(bytes).value() : "";
  std::string edited(is_wide || bytes.starts_with(byte_order_mark) ? byte_order_mark : "");
  const std::string_view text = is_wide ? narrowed : bytes.substr(edited.size());

  std::map<int, std::map<std::size_t, std::string>> cells_by_line;
  for (const auto& [line, column, cell] : edits) cells_by_line[line][column] = cell;
  std::size_t copied = 0;
  const auto copy_to = [&](std::size_t end) {
    edited += text.substr(copied, end - copied);
    copied = end;
  };
  CsvScanner(delimiter, [&](CsvRow& row, const std::vector<std::size_t>& ends) {
    std::size_t width = ends.size();
    for (const auto& [column, cell] : cells_by_line[row.line]) {
      if (column < ends.size()) {
        copy_to(column > 0 ? ends[column - 1] + 1 : text.find_last_of("\r\n", ends[0] - 1) + 1);
        copied = ends[column];
      } else {
        copy_to(ends.back());
        edited.append(column + 1 - width, delimiter);
        width = column + 1;
      }
      edited += csv_cell(cell, delimiter);
    }
  }).scan(text);
  copy_to(text.size());
  return edited;
}

}  // namespace judge
