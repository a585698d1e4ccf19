#pragma once

#include <functional>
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
  /// Set if it was linked in the quick way. Where a program's behaviour is undefined that can show,
  /// so a failure counts only if as_usual() fails too.
  std::function<std::vector<sandbox::NamedFile>()> link_as_usual;

  /// As the plain compiler makes it. The first call may have to link it.
  Program as_usual() const;

  /// `limits` are the problem's; the language's allowance is added here.
  sandbox::Command command(const ProblemLimits& limits, const Words& arguments = {}) const;
};

struct Build {
  std::optional<Program> program;  ///< Absent after a compile error.
  std::string log;                 ///< UTF-8, cut if long.
  std::string toolchain;           ///< The compiler's version and options.
};

}  // namespace judge
