#include "judge/store/submissions.hpp"

#include "judge/store/explanations.hpp"
#include "judge/store/query.hpp"
#include "judge/store/students.hpp"
#include "judge/store/test_versions.hpp"

namespace judge {
namespace {

std::vector<SourceFile> load_source_files(Database& database, Id submission) {
  Query query(database,
              "SELECT name, content FROM source_files WHERE submission_id = ? ORDER BY rowid");
  query.with(submission);
  std::vector<SourceFile> files;
  for (SourceFile file; query.next(file.name, file.bytes);) files.push_back(file);
  return files;
}

}  // namespace

Id add_submission(Database& database, const Submission& submission) {
  Id id = 0;
  database.write([&] {
    id = Query(database,
               "INSERT INTO submissions (student_id, problem, problem_path, language, standard, "
               "submitted_at, latest_at) VALUES (?, ?, ?, ?, ?, ?6, "
               "max(?6, ifnull((SELECT max(latest_at) FROM submissions), 0)))")
             .insert(student_named(database, submission.student), submission.problem,
                     submission.problem_path, submission.source.language,
                     submission.source.standard, submission.submitted_at);
    Query add_file(database, "INSERT INTO source_files VALUES (?, ?, ?)");
    for (const SourceFile& file : submission.source.files) {
      add_file.insert(id, file.name, Blob{file.bytes});
    }
  });
  return id;
}

std::optional<Record> find_record(Database& database, Id submission) {
  std::optional<Record> record;
  database.read([&] {
    Submission found{.id = submission};
    std::optional<Id> current;
    Query query(database,
                "SELECT name, problem, problem_path, language, standard, submitted_at, judging_id "
                "FROM submissions s JOIN students ON students.id = student_id WHERE s.id = ?");
    if (!query.with(submission)
             .next(found.student, found.problem, found.problem_path, found.source.language,
                   found.source.standard, found.submitted_at, current)) {
      return;
    }
    found.source.files = load_source_files(database, submission);
    record = {.submission = std::move(found), .stale = is_stale(database, submission)};
    for (Judging& judging : judgings_of(database, submission)) {
      if (judging.id == current) {
        judging.explanation = find_explanation(database, judging.id);
        load_tests(database, record->judging.emplace(std::move(judging)));
      } else {
        record->earlier.push_back(std::move(judging));
      }
    }
  });
  return record;
}

void list_history(Database& database, const HistoryFilter& filter,
                  const std::function<void(const Summary&)>& visit) {
  std::string sql =
      "SELECT s.id, name, problem, language, submitted_at, verdict, score, time_us, "
      "memory_bytes, " +
      is_stale_sql +
      " FROM submissions s CROSS JOIN students ON students.id = student_id "
      "LEFT JOIN judgings j ON j.id = judging_id WHERE 1";
  // Only the conditions in use are written, so that SQLite can choose an index.
  if (filter.student) sql += " AND student_id = (SELECT id FROM students WHERE name = ?1)";
  if (filter.problem) sql += " AND problem = ?2";
  if (filter.verdict) sql += " AND current_verdict = ?3";
  if (filter.since) {
    sql +=
        " AND submitted_at >= ?4 AND s.id >= "
        "(SELECT id FROM submissions WHERE latest_at >= ?4 ORDER BY latest_at LIMIT 1)";
  }
  if (filter.before) sql += " AND s.id < ?5";
  Query query(database, sql + " ORDER BY s.id DESC LIMIT ?6");
  query.with(filter.student, filter.problem, filter.verdict, filter.since, filter.before,
             filter.limit.value_or(-1));
  Summary row;
  while (query.next(row.id, row.student, row.problem, row.language, row.submitted_at, row.verdict,
                    row.score, row.time, row.memory, row.stale)) {
    visit(row);
  }
}

std::map<std::string, Standing> standings_of(Database& database, const std::string& student) {
  Query query(database,
              "SELECT problem, attempts, best_score FROM standings "
              "JOIN students ON students.id = student_id WHERE name = ? AND in_course");
  query.with(student);
  std::map<std::string, Standing> standings;
  std::string problem;
  for (Standing standing; query.next(problem, standing.attempts, standing.best_score);) {
    standings[problem] = standing;
  }
  return standings;
}

}  // namespace judge
