#pragma once

#include <string>
#include <vector>

#include "judge/toolchain/language.hpp"

namespace judge {

/// Of all of a submission's files together.
inline constexpr Bytes largest_source = mib(1);
inline constexpr std::size_t most_source_files = 100;

struct SourceFile {
  std::string name;   ///< A relative path.
  std::string bytes;  ///< As they were saved.

  /// As UTF-8 with LF line ends: what is compiled and shown.
  std::string text() const;
};

/// A program as it was handed in.
struct Source {
  std::string language;
  std::string standard;  ///< Empty if the language has no choice of them.
  std::vector<SourceFile> files;
};

/// Overrides for what is otherwise told by the extension, and the default standard.
struct Dialect {
  std::string language;
  std::string standard;
};

/// For one of several files. Compilers tell the language by a lower-case extension.
std::string name_in_sandbox(const std::string& name, const Language& language);

/// Throws BadInput if the files are empty, binary, too large or in no known language.
Source make_source(std::vector<SourceFile> files, const Languages& languages,
                   const Dialect& dialect = {});

/// From a file, or a folder of which only the sources are taken.
Source read_source(const fs::path& path, const Languages& languages, const Dialect& dialect = {});

/// The names in its lines of the form `#include "name"`.
Words quoted_includes(std::string_view text);

/// An author's program: one file, and what it includes in quotes from beside it or from `library`.
Source read_authored_source(const fs::path& file, const fs::path& library,
                            const Languages& languages);

}  // namespace judge
