// Byte-wise reading, shared by validators and checkers.
#pragma once

#include <charconv>
#include <cstdio>
#include <string>
#include <string_view>

#include "kit/arguments.hpp"

namespace kit {

class Reader {
 public:
  /// What cannot be read ends the program with `failure_status`.
  Reader(std::FILE* file, int failure_status) : failure_status_(failure_status) {
    if (file == nullptr) fail("cannot open a file of the test");
    char block[1 << 16];
    while (const std::size_t size = std::fread(block, 1, sizeof block, file)) {
      text_.append(block, size);
    }
  }

  [[noreturn]] void reject(const std::string& reason) const {
    int line = 1;
    for (std::size_t i = 0; i < token_start_; ++i) line += text_[i] == '\n' ? 1 : 0;
    exit_with(failure_status_, "line " + std::to_string(line) + ": " + reason);
  }

  void require(bool holds, const char* reason) const {
    if (!holds) reject(reason);
  }

 protected:
  static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

  static std::string quote(std::string_view text) {
    std::string shown;
    for (const char c : text.substr(0, 24)) shown += c >= ' ' && c <= '~' ? c : '?';
    return "`" + shown + (text.size() > shown.size() ? "...`" : "`");
  }

  std::string_view rest() const { return std::string_view(text_).substr(position_); }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest().substr(0, size);
    token_start_ = position_;
    position_ += size;
    return taken;
  }

  void skip_space() {
    while (position_ < text_.size() && is_space(text_[position_])) ++position_;
  }

  [[noreturn]] void reject_next(const std::string& expected) {
    take(0);
    reject("expected " + expected + ", found " + describe_next());
  }

  std::string_view take_token(const char* what) {
    const std::size_t size = token_size();
    if (size == 0) reject_next(what);
    return take(size);
  }

  /// Only the usual spelling counts: no plus sign, leading zero or minus zero.
  long long take_integer(const char* what, long long low, long long high) {
    const std::string_view token = take_token(what);
    const char* end = token.data() + token.size();
    long long value = 0;
    const auto [stop, error] = std::from_chars(token.data(), end, value);
    const bool padded = token.size() > 1 && token[token[0] == '-' ? 1 : 0] == '0';
    if (error != std::errc() || stop != end || padded || value < low || value > high) {
      reject(std::string("expected ") + what + ", a whole number from " + std::to_string(low) +
             " to " + std::to_string(high) + ", found " + quote(token));
    }
    return value;
  }

 private:
  std::size_t token_size() const {
    std::size_t end = position_;
    while (end < text_.size() && !is_space(text_[end])) ++end;
    return end - position_;
  }

  std::string describe_next() const {
    if (rest().empty()) return "the end of the file";
    if (rest()[0] == '\n') return "the end of the line";
    if (rest()[0] == '\r') return "a carriage return";
    if (is_space(rest()[0])) return "a space or tab";
    return quote(rest().substr(0, token_size()));
  }

  int failure_status_;
  std::string text_;
  std::size_t position_ = 0;
  std::size_t token_start_ = 0;
};

}  // namespace kit
