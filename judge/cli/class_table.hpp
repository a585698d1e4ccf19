// A graded class as people read it.
#pragma once

#include "judge/classroom/results.hpp"

namespace judge::cli {

std::string render_class_table(const ClassResults& results);

/// What became of the files, what needs a person's look, and how it was scored.
std::string render_class_notes(const ClassResults& results);

}  // namespace judge::cli
