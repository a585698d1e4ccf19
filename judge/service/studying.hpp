// The course as one caller finds it.
#pragma once

#include "judge/service/access.hpp"

namespace judge {

/// Chapters, each with its problems and the caller's progress.
Json show_course(const Caller& caller, const Fields& fields);
/// The same problems in one list.
Json list_problems(const Caller& caller, const Fields& fields);
Json show_chapter(const Caller& caller, const Fields& fields);
Json show_problem(const Caller& caller, const Fields& fields);
Json read_earned_editorial(const Caller& caller, const Fields& fields);

}  // namespace judge
