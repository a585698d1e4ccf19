#include "judge/grading/compare.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "judge/base/encoding.hpp"

namespace judge {
namespace {

constexpr std::size_t block_size = 32 << 10;
constexpr int end_of_file = -1;
// No double needs more, even written out in full.
constexpr std::size_t longest_number = 1100;

bool is_blank(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
bool ends_token(int c) { return c == end_of_file || is_blank(c); }

class Stream {
 public:
  Stream(const File& file, std::int64_t offset) : file_(file), start_(offset) {}

  std::int64_t offset() const { return start_ + static_cast<std::int64_t>(next_); }

  int peek() {
    if (next_ == size_ && !refill()) return end_of_file;
    return static_cast<unsigned char>(block_[next_]);
  }
  void advance() { ++next_; }

  /// Gives the number of newlines among them.
  int skip_blanks() {
    int count = 0;
    for (; is_blank(peek()); advance()) count += peek() == '\n' ? 1 : 0;
    return count;
  }

  void skip_any_of(std::string_view bytes) {
    while (peek() != end_of_file && bytes.find(static_cast<char>(peek())) != bytes.npos) advance();
  }

  std::string next_byte() {
    return peek() == end_of_file ? "" : std::string(1, static_cast<char>(peek()));
  }

  /// The rest of the token that began at `begin`, with what came before, cut if it is no number.
  std::string finish_token(std::int64_t begin) {
    const std::int64_t taken = offset() - begin;
    std::string token =
        begin >= start_ ? std::string(block_ + (begin - start_), taken)
                        : file_.read(begin, {std::min<std::int64_t>(taken, longest_number + 1)});
    for (; token.size() <= longest_number && !ends_token(peek()); advance()) {
      token += static_cast<char>(peek());
    }
    return token;
  }

 private:
  bool refill() {
    start_ = offset();
    next_ = 0;
    size_ = file_.read_at(start_, block_, block_size);
    return size_ > 0;
  }

  const File& file_;
  std::int64_t start_;
  std::size_t next_ = 0;
  std::size_t size_ = 0;
  char block_[block_size];
};

struct Prefix {
  std::int64_t size = 0;
  std::int64_t last_token = 0;  ///< Where the token starts that the prefix ends in.
  bool is_whole = false;
};

// Most right outputs are the answer byte for byte, and this is all that they cost.
Prefix common_prefix(const File& expected, const File& actual) {
  char ours[block_size];
  char theirs[block_size];
  for (Prefix prefix;;) {
    const std::size_t our_size = expected.read_at(prefix.size, ours, block_size);
    const std::size_t their_size = actual.read_at(prefix.size, theirs, block_size);
    std::size_t same = std::min(our_size, their_size);
    if (std::memcmp(ours, theirs, same) != 0) {
      same = std::mismatch(ours, ours + same, theirs).first - ours;
    }
    std::size_t token = same;
    while (token > 0 && !is_blank(ours[token - 1])) --token;
    if (token > 0) prefix.last_token = prefix.size + static_cast<std::int64_t>(token);
    prefix.size += static_cast<std::int64_t>(same);
    prefix.is_whole = same == our_size && same == their_size;
    if (same < block_size) return prefix;
  }
}

std::string in_backticks(std::string_view text) {
  constexpr std::size_t most = 40;
  return "`" + printable(text.substr(0, most)) + (text.size() > most ? "...`" : "`");
}

std::string describe_token(const std::string& token) {
  return token.empty() ? "the end of the output" : in_backticks(token);
}

std::string describe_byte(const std::string& byte) {
  if (byte == " ") return "a space";
  if (byte == "\t") return "a tab";
  if (byte == "\n") return "the end of the line";
  if (byte == "\r") return "a carriage return";
  return describe_token(byte);
}

Difference difference_at(Stream& expected, Stream& actual) {
  return {expected.offset(), actual.offset(),
          "expected " + describe_byte(expected.next_byte()) + ", found " +
              describe_byte(actual.next_byte())};
}

// Decimal only. One that is too small for a double counts as 0.
std::optional<double> number_of(const std::string& token) {
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string::npos) return {};
  char* end = nullptr;
  const double value = std::strtod(token.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool is_close(const std::string& expected, const std::string& actual, const Comparison& allowed) {
  if (allowed.kind != Comparison::Kind::tolerance) return false;
  if (std::max(expected.size(), actual.size()) > longest_number) return false;
  const bool is_whole = expected.find_first_not_of("-0123456789") == std::string::npos;
  if (is_whole && allowed.exact_integers.value_or(false)) return false;
  const std::optional<double> ours = number_of(expected);
  const std::optional<double> theirs = number_of(actual);
  if (!ours || !theirs) return false;
  // Decimals are not exact in binary, and an error of just the tolerance must pass.
  const double rounding = std::abs(*ours) * 0x1p-51;
  return std::abs(*ours - *theirs) <=
         std::max(allowed.absolute, allowed.relative * std::abs(*ours)) + rounding;
}

std::optional<Difference> compare_blanks(Stream& expected, Stream& actual,
                                         Comparison::Spacing spacing) {
  if (spacing == Comparison::Spacing::all) {
    for (; is_blank(expected.peek()) || is_blank(actual.peek());
         expected.advance(), actual.advance()) {
      if (expected.peek() != actual.peek()) return difference_at(expected, actual);
    }
    return std::nullopt;
  }
  const int ours = expected.skip_blanks();
  const int theirs = actual.skip_blanks();
  if (spacing == Comparison::Spacing::none || ours == theirs || expected.peek() == end_of_file ||
      actual.peek() == end_of_file) {
    return std::nullopt;
  }
  return Difference{expected.offset(), actual.offset(), "the lines are broken in other places"};
}

std::optional<Difference> compare_lines(Stream& expected, Stream& actual, bool is_strict) {
  while (true) {
    for (; expected.peek() == actual.peek(); expected.advance(), actual.advance()) {
      if (expected.peek() == end_of_file) return std::nullopt;
    }
    Difference first = difference_at(expected, actual);
    for (Stream* each : {&expected, &actual}) each->skip_any_of(is_strict ? "\r" : " \t\r");
    if (expected.peek() == '\n' && actual.peek() == '\n') continue;
    if (expected.peek() != end_of_file && actual.peek() != end_of_file) return first;
    Stream& longer = expected.peek() == end_of_file ? actual : expected;
    if (longer.peek() == '\n') longer.advance();
    if (!is_strict) longer.skip_any_of(" \t\r\n");
    return longer.peek() == end_of_file ? std::nullopt : std::optional(first);
  }
}

std::optional<Difference> compare_tokens(Stream& expected, Stream& actual,
                                         const Comparison& comparison) {
  const auto fold = [&](int c) {
    return comparison.ignore_case && c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
  };
  while (true) {
    if (auto difference = compare_blanks(expected, actual, comparison.spacing)) return difference;
    if (expected.peek() == end_of_file && actual.peek() == end_of_file) return std::nullopt;
    const std::int64_t in_expected = expected.offset();
    const std::int64_t in_actual = actual.offset();
    while (fold(expected.peek()) == fold(actual.peek()) && !ends_token(expected.peek())) {
      expected.advance();
      actual.advance();
    }
    if (ends_token(expected.peek()) && ends_token(actual.peek())) continue;
    const std::int64_t alike = expected.offset() - in_expected;
    const std::string ours = expected.finish_token(in_expected);
    const std::string theirs = actual.finish_token(in_actual);
    if (is_close(ours, theirs, comparison)) continue;
    if (alike > 30) {
      return Difference{in_expected + alike, in_actual + alike,
                        "a long word differs after " + count_of(alike, "character")};
    }
    return Difference{in_expected, in_actual,
                      "expected " + describe_token(ours) + ", found " + describe_token(theirs)};
  }
}

}  // namespace

std::optional<Difference> compare(const File& expected, const File& actual,
                                  const Comparison& comparison) {
  const Prefix prefix = common_prefix(expected, actual);
  if (prefix.is_whole) return std::nullopt;
  using Kind = Comparison::Kind;
  const Kind kind = comparison.kind;
  const std::int64_t start =
      kind == Kind::tokens || kind == Kind::tolerance ? prefix.last_token : prefix.size;
  Stream ours(expected, start);
  Stream theirs(actual, start);
  if (kind == Kind::exact) return difference_at(ours, theirs);
  if (kind == Kind::lines || kind == Kind::strict_lines) {
    return compare_lines(ours, theirs, kind == Kind::strict_lines);
  }
  return compare_tokens(ours, theirs, comparison);
}

}  // namespace judge
