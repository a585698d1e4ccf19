// Languages are data: data/languages.yaml, and then the user's own file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/problem/problem.hpp"

namespace judge {

/// What a language is given beyond a problem's limits.
struct Allowance {
  double time_factor = 1;
  Duration time{};
  Bytes memory;
};

/// What a runtime writes to standard error when a program fails.
struct Signs {
  Words out_of_memory;
  Words stack_overflow;
  Words exceptions;  ///< The only names that a hidden test's result may show.
};

/// A file of the language's own, such as a launcher, that is put beside every source.
struct SupportFile {
  std::string name;  ///< Starts with `support_folder`.
  std::string text;
};

inline constexpr std::string_view support_folder = ".judge/";

/// What with_gcc_located() found on this host. Empty before that, or if there is none.
struct Gcc {
  std::string driver;
  std::string major_version;
  Words environment;
};

struct Language {
  std::string id;
  std::string name;
  std::string package;  ///< What to install if its compiler is missing.
  Words extensions;     ///< Of files that are compiled; lower case, the usual one first.
  Words headers;        ///< Of files that only come along.
  Words standards;      ///< The default first.

  std::vector<SupportFile> files;
  Words environment;  ///< `NAME=value`, for compiling and running.
  Words compile;
  Words diagnose;      ///< Compiles with run-time checks. Empty if the language has none to add.
  std::string keep;    ///< A shell pattern for what the compiler leaves that a run needs.
  Words run;           ///< Empty if the compiler leaves an executable.
  std::string probe;   ///< A program that a working compiler accepts.
  Words installation;  ///< Patterns for files that change when the compiler does.
  Words readable;      ///< Patterns for what it needs to read outside the sandbox's usual folders.
  std::optional<Gcc> gcc;        ///< Present if `compile` starts with one.
  bool reserves_memory = false;  ///< As virtual machines do: far more than they use.
  Allowance allowance;
  Signs signs;
  /// Sets worth precompiling ahead of need. Only for g++, whose shortcuts they turn on.
  std::vector<Words> common_headers;

  std::string default_standard() const { return standards.empty() ? "" : standards.front(); }
  bool compiles(const fs::path& file) const;
  bool has_header(const fs::path& file) const;
  ProblemLimits limits_for(ProblemLimits limits) const;
};

class Languages {
 public:
  /// An entry of a later file replaces an earlier one of its id. Absent files are skipped.
  explicit Languages(const std::vector<fs::path>& files);

  auto& all(this auto& self) { return self.all_; }
  /// Throws BadInput if there is none.
  const Language& named(const std::string& id) const;
  /// By extension; null if there is none.
  const Language* of_file(const fs::path& file) const;

 private:
  std::vector<Language> all_;
};

}  // namespace judge
