// Self-contained HTML pages: no script, and nothing fetched.
#pragma once

#include "judge/base/templates.hpp"
#include "judge/classroom/gradebook.hpp"
#include "judge/store/submissions.hpp"

namespace judge {

/// A plain file name for the student's page, which no other student's has.
std::string feedback_file(const ClassRow& row);

/// For the teacher. It links to each feedback_file() in `feedback/`, and to `grades.csv`.
std::string class_page(const Templates& templates, const ClassResults& results,
                       const std::optional<Gradebook::Filled>& gradebook);

/// For the student alone. `records` has one for each problem, and must hold no secrets.
std::string feedback_page(const Templates& templates, const ClassResults& results,
                          const ClassRow& row, const std::vector<std::optional<Record>>& records);

}  // namespace judge
