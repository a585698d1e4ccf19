#include "judge/service/class_reports.hpp"

#include "judge/classroom/pages.hpp"
#include "judge/service/secrecy.hpp"

namespace judge {
namespace {

std::vector<std::optional<Record>> learners_records(Database& database, const ClassRow& row) {
  std::vector<std::optional<Record>> records;
  for (const Answer& answer : row.answers) {
    records.emplace_back();
    if (!answer.outcome) continue;
    records.back() = without_secrets(find_record(database, answer.outcome->submission).value());
  }
  return records;
}

}  // namespace

Templates class_templates(const Judge& judge) {
  return Templates(judge.settings().share() / "classroom");
}

void write_private(const fs::path& path, std::string_view content) {
  write_file(path, File::in_memory(content), 0600);
}

std::vector<ReportFile> report_files(const Templates& templates, const ClassResults& results,
                                     const std::optional<Gradebook::Filled>& gradebook) {
  std::vector<ReportFile> files;
  for (const ClassRow& row : results.rows) {
    const auto feedback = [&](Database& database) {
      return feedback_page(templates, results, row, learners_records(database, row));
    };
    files.push_back({"feedback/" + feedback_file(row), feedback});
  }
  const auto similar = [&](Database&) {
    const std::vector<Cohort> cohorts = cohorts_of(results);
    return likeness_page(templates, find_likenesses(cohorts, {}, usual_likenesses));
  };
  files.push_back({"similar.html", similar});
  files.push_back({"grades.csv", [&](Database&) { return grades_csv(results); }});
  files.push_back(
      {"index.html", [&](Database&) { return class_page(templates, results, gradebook); }});
  return files;
}

void write_class_reports(const Judge& judge, Database& database, const ClassResults& results,
                         const std::optional<Gradebook::Filled>& gradebook,
                         const fs::path& folder) {
  const Templates templates = class_templates(judge);
  make_private_folder(folder / "feedback", "--report");
  for (const ReportFile& file : report_files(templates, results, gradebook)) {
    // Waiting for the disk once for each student would take longer than all the rest.
    write_file(folder / file.path, File::in_memory(file.make(database)), 0600,
               file.path.starts_with("feedback/") ? Durability::unsynced : Durability::synced);
  }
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
