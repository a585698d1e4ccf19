// Our problems as ICPC packages, in the legacy version, which DOMjudge and problemtools both take.
#pragma once

#include "judge/base/archive.hpp"
#include "judge/testset/test_set.hpp"

namespace judge {

struct ExportFiles {
  fs::path library;   ///< Holds the kit's folder.
  fs::path adapters;  ///< Holds the programs and the prologue that an export may need.
};

/// Calls `add` for each file of the package. Throws BadInput for what the format cannot hold.
void export_problem(Workshop& workshop, const TestSet& tests, const ExportFiles& files,
                    const AddFile& add);

/// The body of a problem.en.tex.
std::string tex_of_markdown(const std::string& markdown);
std::string escape_for_tex(std::string_view text);

}  // namespace judge
