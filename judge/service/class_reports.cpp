#include "judge/service/class_reports.hpp"

#include "judge/classroom/pages.hpp"
#include "judge/service/secrecy.hpp"

namespace judge {

Templates class_templates(const Judge& judge) {
  return Templates(judge.settings().share() / "classroom");
}

void write_private(const fs::path& path, std::string_view content) {
  write_file(path, File::in_memory(content), 0600);
}

void write_class_reports(const Judge& judge, Database& database, const ClassResults& results,
                         const std::optional<Gradebook::Filled>& gradebook,
                         const fs::path& folder) {
  const Templates templates = class_templates(judge);
  make_private_folder(folder / "feedback", "--report");
  for (const ClassRow& row : results.rows) {
    std::vector<std::optional<Record>> records;
    for (const Answer& answer : row.answers) {
      records.emplace_back();
      if (!answer.outcome) continue;
      records.back() = without_secrets(find_record(database, answer.outcome->submission).value());
    }
    // Waiting for the disk once for each student would take longer than all the rest.
    write_file(folder / "feedback" / feedback_file(row),
               File::in_memory(feedback_page(templates, results, row, records)), 0600,
               Durability::unsynced);
  }
  const std::vector<Cohort> cohorts = cohorts_of(results);
  write_private(folder / "similar.html",
                likeness_page(templates, find_likenesses(cohorts, {}, usual_likenesses)));
  write_private(folder / "grades.csv", grades_csv(results));
  write_private(folder / "index.html", class_page(templates, results, gradebook));
}

Cohort stored_cohort(Database& database, const std::string& problem) {
  std::map<std::string, Id> last;
  list_history(database, {.problem = problem},
               [&](const Summary& row) { last.try_emplace(row.student, row.id); });
  Cohort cohort{problem};
  for (const auto& [student, id] : last) {
    cohort.students.push_back(student);
    cohort.programs.push_back(find_record(database, id).value().submission.source);
  }
  return cohort;
}

}  // namespace judge
