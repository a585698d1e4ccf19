// What a command is. Each has a file of its own, and main.cpp lists them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/service/judge.hpp"

namespace judge::cli {

enum class Exit { done = 0, failed = 1, bad_input = 2, our_fault = 3 };

Exit exit_for(Verdict verdict);

struct Option {
  enum Count { optional, required, any };

  std::string name;   ///< `--name`, or `NAME` for a positional argument.
  std::string value;  ///< What help calls a `--name`'s value. Empty for a flag.
  std::string help;
  Count count = optional;
};

/// What the user gave, by the names of the options.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, Words> given) : given_(std::move(given)) {}

  bool has(const std::string& name) const { return given_.contains(name); }
  Words all(const std::string& name) const { return has(name) ? given_.at(name) : Words(); }
  std::optional<std::string> find(const std::string& name) const;
  std::string text(const std::string& name) const { return find(name).value_or(""); }
  /// Throws BadInput if it is given but is no whole number in the range.
  std::optional<std::int64_t> number(const std::string& name, std::int64_t least,
                                     std::int64_t most) const;

 private:
  std::map<std::string, Words> given_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  Exit (*run)(Judge& judge, const Arguments& arguments);
};

}  // namespace judge::cli
