#pragma once

#include <mutex>
#include <set>
#include <string>

#include "judge/toolchain/compiler.hpp"
#include "judge/toolchain/program.hpp"

namespace judge {

enum class Purpose {
  submission,
  tool,       ///< An author's program, whose headers nobody else is likely to want.
  diagnosis,  ///< With the language's run-time checks.
};

/// Where the toolchain's own files are installed.
struct ToolchainFiles {
  fs::path data;
  fs::path plugin;
};

/// Turns sources into programs, inside the sandbox. Thread-safe.
class Toolchain {
 public:
  Toolchain(const Languages& languages, const Cache& cache, sandbox::Slots& slots,
            ToolchainFiles files);

  const Languages& languages() const { return languages_; }
  const Cache& cache() const { return cache_; }
  sandbox::Slots& slots() const { return slots_; }

  /// A fault of the source gives a build with no program. Throws NotInstalled.
  Build compile(const Source& source, Purpose purpose = Purpose::submission);
  /// Throws NotInstalled.
  Compiler compiler_for(const Source& source, Purpose purpose = Purpose::submission) const;

  /// What would have made the submissions so far compile sooner, for prepare(). Each is a line of
  /// text, so that another process can be asked to do it.
  Words take_wishes();
  /// Builds what is wished for, and then what is commonly wanted. It takes seconds.
  void prepare(const Words& wishes);
  /// Builds just what speeds up this source, and others with its headers.
  void prepare_for(const Source& source);

 private:
  void wish_for(const Compiler& compiler, const Layout& layout);
  void prepare_set(const Compiler& compiler, const Words& headers);

  const Languages& languages_;
  const Cache& cache_;
  sandbox::Slots& slots_;
  const ToolchainFiles files_;
  std::mutex mutex_;
  std::set<std::string> wishes_;
};

}  // namespace judge
