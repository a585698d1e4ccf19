#pragma once

#include "judge/authoring/export.hpp"

namespace judge {

/// Adds the validator, the checker or interactor, and the solutions, each able to build alone.
void export_programs(Workshop& workshop, const ExportFiles& files, const AddFile& add);

/// Whether the default output validator cannot stand for the problem's comparison.
bool needs_own_comparer(const Problem& problem);

}  // namespace judge
