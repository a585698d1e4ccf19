// From the files of one hand-in, the programs that they make.
#pragma once

#include "judge/classroom/code_file.hpp"

namespace judge {

/// Where a program starts: a file with a `main`, or a script that no other imports.
bool starts_program(const CodeFile& file, const std::vector<CodeFile>& all);

struct Part {
  const CodeFile* file;
  fs::path name;  ///< That by which the others know it.
};

/// `start` and all that it needs, from as near to it as can be. Names are from their common folder.
std::vector<Part> assemble(const CodeFile& start, const std::vector<CodeFile>& all);

}  // namespace judge
