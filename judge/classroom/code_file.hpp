// What a source file offers and needs: enough to tell which files make one program.
#pragma once

#include <set>

#include "judge/base/lexer.hpp"
#include "judge/classroom/owners.hpp"

namespace judge {

Syntax syntax_of(const fs::path& file);

/// Without the `-1` or ` (1)` that a second upload or download adds.
std::string name_before_renaming(const std::string& filename);

struct CodeFile {
  CodeFile(const HandedFile& handed_file, const Languages& languages);

  const HandedFile* handed;
  fs::path path;
  const Language* language;  ///< Null for a header.
  bool is_blank = true;
  bool has_main = false;
  Words includes;                  ///< In quotes.
  std::set<std::string> imports;   ///< Every word of Python's imports.
  std::set<std::string> defines;   ///< Functions and classes, outside any braces.
  std::set<std::string> mentions;  ///< Every word.

  /// What Python would import it as, before any renaming.
  std::string module() const;
};

}  // namespace judge
