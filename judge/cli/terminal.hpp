// Writing for people. Text from users or programs must pass through printable() or one_line().
#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/encoding.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/verdict.hpp"

namespace judge::cli {

enum class Style { plain = 0, bold = 1, faint = 2, marked = 7, red = 31, green = 32, yellow = 33 };

bool output_is_terminal();
/// As it is, unless standard output is a terminal that wants colour.
std::string styled(Style style, std::string_view text);
Style style_of(Verdict verdict);

/// printable(), with newlines and tabs spelt out too.
std::string one_line(std::string_view text);
/// In columns of a terminal.
std::size_t width_of(std::string_view text);
std::string indented(std::string_view text, std::string_view margin = "  ");

/// To standard output. Throws if it cannot be written.
void print(std::string_view text);
void print_line(std::string_view text = "");
/// To standard error.
void tell(std::string_view text);

class Table {
 public:
  struct Cell {
    std::string text;
    Style style = Style::plain;
  };

  /// A letter for each column: `l` or `r`, the side that it lines up on.
  explicit Table(std::string sides) : sides_(std::move(sides)) {}

  void add(std::vector<Cell> row);
  void add_titles(const Words& titles);
  /// Bold, and outside the columns.
  void add_heading(std::string text);
  std::string render(std::string_view margin = "") const;

 private:
  struct Row {
    std::string heading;
    std::vector<Cell> cells;
  };

  std::string sides_;
  std::vector<Row> rows_;
};

/// On standard error, if that is a terminal. It is wiped when it ends.
class ProgressBar {
 public:
  ProgressBar();
  ~ProgressBar() { wipe(); }

  Progress reporter();
  /// Before other output. The next report draws it again.
  void wipe();

 private:
  void draw(std::string_view stage, std::size_t done, std::size_t total);

  std::mutex mutex_;
  std::chrono::steady_clock::time_point drawn_at_;
  std::string stage_;  // Empty while nothing is drawn.
  OnInterrupt wipe_on_interrupt_;
};

}  // namespace judge::cli
