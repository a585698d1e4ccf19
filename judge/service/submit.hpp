// Grading for whoever owns the data, at once and with no queue.
#pragma once

#include <string>

#include "judge/grading/grade.hpp"
#include "judge/service/judge.hpp"
#include "judge/store/submissions.hpp"

namespace judge {

/// Without the spaces around it. Throws BadInput unless it is short, visible text.
std::string checked_student_name(const std::string& name);

/// Grades, and stores source and result in one step, unless only the samples were run.
Record submit(Judge& judge, Workshop& workshop, const std::string& student, Source source,
              const GradeOptions& options);

}  // namespace judge
