// The `name=value` words that the judge passes to a problem's programs: the spec's constants,
// then a test's own arguments.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

namespace kit {

/// Exit statuses of validators and checkers, as in ICPC problem packages.
inline constexpr int exit_accepted = 42;
inline constexpr int exit_rejected = 43;

[[noreturn]] inline void exit_with(int status, const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::exit(status);
}

/// Stops because the problem itself is at fault.
[[noreturn]] inline void fail(const std::string& message) { exit_with(EXIT_FAILURE, message); }

class Arguments {
 public:
  Arguments(int count, char** words) : count_(count), words_(words) {}

  bool has(const char* name) const { return find(name) != nullptr; }

  std::string text(const char* name) const {
    const char* value = find(name);
    if (value == nullptr) fail(std::string("no constant or argument is named ") + name);
    return value;
  }

  /// The value may name a constant, as in `side=max_side`.
  long long large_number(const char* name) const {
    std::string value = text(name);
    if (has(value.c_str())) value = text(value.c_str());
    char* end = nullptr;
    const long long result = std::strtoll(value.c_str(), &end, 10);
    if (value.empty() || *end != '\0') fail(name + (" is not a whole number: " + value));
    return result;
  }

  int number(const char* name) const {
    const long long value = large_number(name);
    if (value != static_cast<int>(value)) fail(std::string(name) + " needs large_number()");
    return static_cast<int>(value);
  }

  int number(const char* name, int fallback) const { return has(name) ? number(name) : fallback; }

 private:
  const char* find(const char* name) const {
    const std::size_t length = std::strlen(name);
    for (int i = count_ - 1; i > 0; --i) {
      if (std::strncmp(words_[i], name, length) == 0 && words_[i][length] == '=') {
        return words_[i] + length + 1;
      }
    }
    return nullptr;
  }

  int count_;
  char** words_;
};

}  // namespace kit
