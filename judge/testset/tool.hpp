#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "judge/toolchain/toolchain.hpp"

namespace judge {

/// One of an author's programs, read and compiled when it is first needed. Thread-safe.
class Tool {
 public:
  struct Call {
    Words arguments;
    File input;
    std::vector<sandbox::NamedFile> files;
    std::string collect;
  };

  /// `role` names it in messages, as "generator". `library` holds the kit's folder.
  Tool(std::string role, fs::path file, fs::path library, ProblemLimits limits,
       Toolchain& toolchain, const Package* package = nullptr);

  /// False if the problem has no such program.
  explicit operator bool() const { return !file_.empty(); }

  /// Changes with its text and with what it includes. Empty if there is no such program.
  const Hash& key();
  /// Throws ProblemFault if it does not compile.
  const Program& program();
  sandbox::Command command(const Call& call);
  sandbox::Outcome run(const Call& call) { return run_command(command(call)); }
  /// For one of command()'s that has been changed.
  sandbox::Outcome run_command(sandbox::Command request);
  /// True if `outcome` is a crash that the quick link may have caused; `command` then has the
  /// plainly linked program, and should be run again.
  bool relink_after(const sandbox::Outcome& outcome, sandbox::Command& command);

  /// Throws the ProblemFault for a run that ended wrongly. `occasion` is such as "on test big".
  [[noreturn]] void fail(const sandbox::Outcome& outcome, const std::string& occasion) const;
  /// "the checker " and then `what`.
  ProblemFault fault(const std::string& what, std::string detail) const;

 private:
  const Source& source();

  const std::string role_;
  const fs::path file_;
  const fs::path library_;
  const ProblemLimits limits_;
  Toolchain& toolchain_;
  const Package* const package_;
  std::mutex mutex_;
  std::optional<Source> source_;
  Hash key_;
  std::optional<Build> build_;
};

}  // namespace judge
