#include "judge/cli/terminal.hpp"

#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <format>
#include <system_error>

namespace judge::cli {
namespace {

bool is_capable_terminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return ::isatty(descriptor) != 0 && kind != nullptr && std::string_view(kind) != "dumb";
}

bool wants_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return is_capable_terminal(STDOUT_FILENO) && (refusal == nullptr || *refusal == '\0');
}

}  // namespace

bool output_is_terminal() { return ::isatty(STDOUT_FILENO) != 0; }

std::string styled(Style style, std::string_view text) {
  static const bool colour = wants_colour();
  if (!colour || style == Style::plain) return std::string(text);
  return std::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text);
}

Style style_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return Style::green;
  return verdict == Verdict::judge_error ? Style::yellow : Style::red;
}

std::string one_line(std::string_view text) {
  return replace_all(replace_all(printable(text), "\n", "\\n"), "\t", "\\t");
}

std::size_t width_of(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
    return text.size();
  }
  static locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t previous = ::uselocale(utf8);
  std::wstring wide(text.size(), L'\0');
  std::mbstowcs(wide.data(), std::string(text).c_str(), wide.size());
  const int width = ::wcswidth(wide.c_str(), wide.size());
  ::uselocale(previous);
  return width > 0 ? width : text.size();
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string result;
  for (const std::string& line : split_lines(text)) {
    result.append(line.empty() ? "" : margin).append(line).append("\n");
  }
  return result;
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

void print_line(std::string_view text) { print(std::string(text) + "\n"); }

void tell(std::string_view text) {
  std::fflush(stdout);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void Table::add(std::vector<Cell> row) {
  for (Cell& cell : row) cell.text = one_line(cell.text);
  rows_.push_back({.cells = std::move(row)});
}

void Table::add_titles(const Words& titles) {
  std::vector<Cell> row;
  for (const std::string& title : titles) row.push_back({title, Style::bold});
  add(std::move(row));
}

void Table::add_heading(std::string text) { rows_.push_back({.heading = std::move(text)}); }

std::string Table::render(std::string_view margin) const {
  std::vector<std::size_t> widths(sides_.size());
  for (const Row& row : rows_) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      widths.at(i) = std::max(widths.at(i), width_of(row.cells[i].text));
    }
  }
  std::string text;
  for (const Row& row : rows_) {
    if (!row.heading.empty()) {
      text += (text.empty() ? "" : "\n") + styled(Style::bold, one_line(row.heading)) + "\n";
      continue;
    }
    std::string line(margin);
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const Cell& cell = row.cells[i];
      const std::string padding(widths[i] - width_of(cell.text), ' ');
      const std::string content = cell.text.empty() ? "" : styled(cell.style, cell.text);
      line.append(sides_[i] == 'r' ? padding + content : content + padding).append("  ");
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

ProgressBar::ProgressBar() : wipe_on_interrupt_([this] { wipe(); }) {}

Progress ProgressBar::reporter() {
  if (!is_capable_terminal(STDERR_FILENO)) return no_progress;
  return [this](std::string_view stage, std::size_t done, std::size_t total) {
    draw(stage, done, total);
  };
}

void ProgressBar::draw(std::string_view stage, std::size_t done, std::size_t total) {
  const std::lock_guard lock(mutex_);
  const auto moment = std::chrono::steady_clock::now();
  if (stage == stage_ && moment - drawn_at_ < std::chrono::milliseconds(20)) return;
  drawn_at_ = moment;
  stage_ = stage;
  constexpr std::size_t width = 24;
  const std::string bar =
      total == 0 ? "..."
                 : std::format(" [{:<{}}] {}/{}", std::string(done * width / total, '#'), width,
                               done, total);
  tell("\r" + one_line(stage) + bar + "\x1b[K");
}

void ProgressBar::wipe() {
  const std::lock_guard lock(mutex_);
  if (!stage_.empty()) std::fputs("\r\x1b[K", stderr);
  stage_.clear();
}

}  // namespace judge::cli
