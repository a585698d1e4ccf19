// For validators: `validator name=value... < INPUT` accepts only the exact format, down to each
// space. It prints which bounds the input reaches, so that `judge verify` can name those that no
// test does.
#pragma once

#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "kit/arguments.hpp"
#include "kit/reader.hpp"

namespace kit {

/// Each `name` must be a string literal.
class Validator : public Arguments, public Reader {
 public:
  Validator(int argc, char** argv, std::FILE* input)
      : Arguments(argc, argv), Reader(input, exit_rejected) {}

  long long large(const char* name, long long low, long long high) {
    const long long value = take_integer(name, low, high);
    bound(name, value, low, high);
    return value;
  }
  int integer(const char* name, int low, int high) {
    return static_cast<int>(large(name, low, high));
  }

  /// A whole line of `count` integers, with its newline.
  std::vector<int> integer_line(const char* name, int count, int low, int high) {
    std::vector<int> values(count);
    for (int i = 0; i < count; ++i) {
      if (i > 0) space();
      values[i] = integer(name, low, high);
    }
    newline();
    return values;
  }

  /// A token of `shortest` to `longest` characters, all from `alphabet`.
  std::string word(const char* name, std::string_view alphabet, int shortest, int longest) {
    const std::string_view token = take_token(name);
    const std::size_t stray = token.find_first_not_of(alphabet);
    if (stray != std::string_view::npos) {
      reject(name + (" must not hold " + quote(token.substr(stray, 1))));
    }
    bound(name, static_cast<long long>(token.size()), shortest, longest, "the length of ");
    return std::string(token);
  }

  /// Checks a quantity that is counted rather than read, such as the number of cases.
  void bound(const char* name, long long value, long long low, long long high,
             const char* prefix = "") {
    if (value < low || value > high) {
      reject(std::string(prefix) + name + " is " + std::to_string(value) + ", not from " +
             std::to_string(low) + " to " + std::to_string(high));
    }
    Bound& entry = bound_named(name, prefix);
    entry.low_reached |= value == low;
    entry.high_reached |= value == high;
  }

  /// Reads `text` if it comes next, as in `while (!in.skip("0 0\n"))`.
  bool skip(std::string_view text) {
    if (rest().substr(0, text.size()) != text) return false;
    take(text.size());
    return true;
  }

  void space() {
    if (!skip(" ")) reject_next("a space");
  }

  void newline() {
    if (!skip("\n")) reject_next("the end of the line");
  }

  bool at_end() const { return rest().empty(); }

  int finish() {
    if (!at_end()) reject_next("the end of the file");
    for (const Bound& entry : bounds_) {
      std::printf("bound %d %d %s%s\n", entry.low_reached ? 1 : 0, entry.high_reached ? 1 : 0,
                  entry.prefix, entry.name);
    }
    return exit_accepted;
  }

 private:
  struct Bound {
    const char* name;
    const char* prefix;
    bool low_reached;
    bool high_reached;
  };

  Bound& bound_named(const char* name, const char* prefix) {
    for (Bound& entry : bounds_) {
      if (entry.name == name || std::strcmp(entry.name, name) == 0) return entry;
    }
    return bounds_.emplace_back(Bound{name, prefix, false, false});
  }

  std::vector<Bound> bounds_;
};

/// The body of a validator's `main`. Nothing may be left after `read_input`.
inline int validate(int argc, char** argv, void (*read_input)(Validator&)) {
  Validator validator(argc, argv, stdin);
  read_input(validator);
  return validator.finish();
}

}  // namespace kit
