#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/toolchain/layout.hpp"
#include "sandbox/command.hpp"

namespace judge {

/// Ready to run. Cheap to copy, and safe to run on several slots at once.
struct Program {
  const Language* language = nullptr;
  Words run;  ///< The language's command, with its program found. Empty for an executable.
  std::vector<sandbox::NamedFile> files;
  bool reserves_memory = false;
  OwnNames own_names;

  /// `limits` are the problem's; the language's allowance is added here.
  sandbox::Command command(const ProblemLimits& limits, const Words& arguments = {}) const;
};

struct Build {
  std::optional<Program> program;  ///< Absent after a compile error.
  std::string log;                 ///< UTF-8, cut if long.
  std::string toolchain;           ///< The compiler's version and options.
};

}  // namespace judge
