// Between the people of a class's download and the history, however the class is graded.
#pragma once

#include <map>

#include "judge/classroom/gradebook.hpp"
#include "judge/store/submissions.hpp"

namespace judge {

/// Gives each row its account. The gradebook, if any, gives fuller names and more ids. `accounts`
/// is the teacher's choice of them, by ids in the download.
void enrol_class(Database& database, ClassResults& results,
                 const std::optional<Gradebook>& gradebook,
                 const std::map<std::string, std::string>& accounts);

/// What the store knows the row's student by.
std::string member_key(Platform platform, const ClassRow& row);

/// Whether a stored result will do. A stale one does: changing it is for a rejudge to preview.
bool needs_no_grading(const Record& record, Scoring scoring);

}  // namespace judge
