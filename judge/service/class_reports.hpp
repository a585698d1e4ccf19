#pragma once

#include "judge/classroom/gradebook.hpp"
#include "judge/classroom/likeness.hpp"
#include "judge/service/judge.hpp"

namespace judge {

inline constexpr std::size_t usual_likenesses = 30;

Templates class_templates(const Judge& judge);

/// Closed to other users, and never left half written.
void write_private(const fs::path& path, std::string_view content);

/// A file of a class's report, which is made only when it is asked for.
struct ReportFile {
  std::string path;
  std::function<std::string(Database&)> make;
};

/// A page for each student in feedback/, then similar.html, grades.csv and index.html. They refer
/// to the arguments.
std::vector<ReportFile> report_files(const Templates& templates, const ClassResults& results,
                                     const std::optional<Gradebook::Filled>& gradebook);

void write_class_reports(const Judge& judge, Database& database, const ClassResults& results,
                         const std::optional<Gradebook::Filled>& gradebook, const fs::path& folder);

/// The last program that each student has stored for the problem.
Cohort stored_cohort(Database& database, const std::string& problem);

}  // namespace judge
