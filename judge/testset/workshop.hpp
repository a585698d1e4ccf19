#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/testset/tool.hpp"

namespace judge {

/// A constraint that the validator checked, and whether the input was at either end of it.
struct Bound {
  std::string name;
  bool low_reached = false;
  bool high_reached = false;
};

struct Validation {
  bool valid = true;
  std::string reason;  ///< It may quote the input.
  std::vector<Bound> bounds;
};

/// A problem with its programs, spoken to as the kit expects. Thread-safe. Where one of them fails,
/// a ProblemFault names it and the `occasion`, such as "on test big".
class Workshop {
 public:
  /// `library` holds the kit's folder.
  Workshop(Problem problem, const fs::path& library, Toolchain& toolchain);

  const Problem& problem() const { return problem_; }
  Toolchain& toolchain() const { return toolchain_; }
  Tool& generator() { return generator_; }
  Tool& validator() { return validator_; }
  Tool& reference() { return reference_; }
  Tool& checker() { return checker_; }

  /// Compiles them side by side, ahead of need.
  void compile_tools();

  /// The generator's own run. `request` is `seed N`, `record N` or `replay C1 C2 ...`.
  sandbox::Outcome draw(const Words& recipe, const std::string& request);
  File generate(const Words& recipe, std::uint64_t seed, const std::string& occasion);
  /// Without a validator every input is valid.
  Validation validate(const File& input, const std::string& occasion);
  File answer(const File& input, const std::string& occasion);
  /// The checker's reason for rejecting `output`, or nothing if it accepts. There must be one.
  std::optional<std::string> check(const File& input, const File& answer, const File& output,
                                   const std::string& occasion);

 private:
  const Problem problem_;
  Toolchain& toolchain_;
  Tool generator_;
  Tool validator_;
  Tool reference_;
  Tool checker_;
};

}  // namespace judge
