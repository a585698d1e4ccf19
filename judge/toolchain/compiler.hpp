#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/cache.hpp"
#include "judge/toolchain/layout.hpp"
#include "judge/toolchain/locate.hpp"
#include "sandbox/slots.hpp"

namespace judge {

/// What one step of a build left.
struct Compiled {
  std::vector<sandbox::NamedFile> files;  ///< None if it failed.
  std::string log;
  bool passed_limit = false;

  bool succeeded() const { return !files.empty(); }
};

std::optional<Compiled> recall_compiled(const Cache& cache, const Hash& key);
void remember_compiled(const Cache& cache, const Hash& key, const Compiled& compiled);

/// One installed compiler with one set of options, run in the sandbox. Thread-safe.
class Compiler {
 public:
  /// `command` is one of the language's. Throws NotInstalled.
  Compiler(const Language& language, const Words& command, const std::string& standard,
           const Cache& cache, sandbox::Slots& slots);

  const Language& language() const { return language_; }
  const std::string& standard() const { return standard_; }
  const Cache& cache() const { return cache_; }
  /// Changes with the options, and with the files that make up the compiler.
  const Hash& identity() const { return identity_; }
  /// Its version and options, for people.
  std::string description() const;

  /// Exactly as the language's entry says.
  Compiled compile(const Layout& layout) const;

  /// The compiler with the options that come before the sources, and then `more`.
  Words invocation(const Words& more) const;
  /// Adds the limits for compiling. A failure that is not the source's fault throws.
  Compiled run(sandbox::Command command) const;

  /// Throws unless the language's probe compiles: only then is a compile error the learner's.
  void require_working() const;

 private:
  const Language& language_;
  const std::string standard_;
  const Cache& cache_;
  sandbox::Slots& slots_;
  Words before_sources_;
  Words after_sources_;
  Hash identity_;
};

/// A file for a command, from text.
inline sandbox::NamedFile named_text(std::string name, std::string_view text) {
  return {std::move(name), File::in_memory(text)};
}

std::vector<sandbox::NamedFile> files_of(const Layout& layout);

}  // namespace judge
