#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "judge/testset/tool.hpp"

namespace judge {

/// The two files of a test, read-only.
struct TestCase {
  File input;
  File answer;
  const TestSpec* spec = nullptr;  ///< Null for an input that is not one of the problem's tests.
};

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

/// A problem with its programs, each spoken to as it expects. Thread-safe. Where one of them fails,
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
  Tool& interactor() { return interactor_; }
  /// Another of a package's programs, such as one of its several validators.
  Tool& other(const std::string& role, const fs::path& file);

  /// A submission, with what the problem adds to it. Use this, and not the toolchain's own.
  Build compile(const Source& source, Purpose purpose = Purpose::submission) const;

  /// Compiles them side by side, ahead of need.
  void compile_tools();

  /// The generator's own run. `request` is `seed N`, `record N` or `replay C1 C2 ...`.
  sandbox::Outcome draw(const Words& recipe, const std::string& request);
  File generate(const Words& recipe, std::uint64_t seed, const std::string& occasion);
  /// Without a validator every input is valid.
  Validation validate(const File& input, const std::string& occasion);
  /// For an interactive problem, what the interactor logs of the reference, if anything.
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
  Tool interactor_;
  std::mutex mutex_;
  std::map<fs::path, Tool> others_;
};

}  // namespace judge
