#include "judge/store/assignments.hpp"

#include "judge/store/query.hpp"

namespace judge {

Id save_assignment(Database& database, const Assignment& assignment) {
  const Id added =
      Query(database,
            "INSERT INTO assignments VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) "
            "ON CONFLICT DO UPDATE SET (title, problems, opens_at, due_at, zone, late_penalty, "
            "counts_last, explanations, editorials) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)")
          .insert(assignment.id, assignment.title, join(assignment.problems, "\n"),
                  assignment.opens_at, assignment.due_at, assignment.zone, assignment.late_penalty,
                  assignment.counts_last, assignment.explanations, assignment.editorials);
  return assignment.id != 0 ? assignment.id : added;
}

void remove_assignment(Database& database, Id id) {
  Query(database, "DELETE FROM assignments WHERE id = ?").execute(id);
}

std::vector<Assignment> list_assignments(Database& database) {
  Query query(database, "SELECT * FROM assignments ORDER BY due_at, id");
  std::vector<Assignment> all;
  Assignment row;
  for (std::string problems;
       query.next(row.id, row.title, problems, row.opens_at, row.due_at, row.zone, row.late_penalty,
                  row.counts_last, row.explanations, row.editorials);) {
    row.problems = split_lines(problems);
    all.push_back(row);
  }
  return all;
}

void set_extension(Database& database, Id assignment, Id student, std::optional<Moment> due_at) {
  Query(database, "DELETE FROM extensions WHERE assignment_id = ? AND student_id = ?")
      .execute(assignment, student);
  if (!due_at) return;
  Query(database, "INSERT INTO extensions VALUES (?, ?, ?)").execute(assignment, student, due_at);
}

std::map<Id, Moment> extensions_of(Database& database, Id assignment) {
  Query query(database, "SELECT student_id, due_at FROM extensions WHERE assignment_id = ?");
  query.with(assignment);
  std::map<Id, Moment> extensions;
  Moment due_at;
  for (Id student = 0; query.next(student, due_at);) extensions[student] = due_at;
  return extensions;
}

void add_override(Database& database, Id assignment, const ScoreOverride& change) {
  Query(database, "INSERT INTO overrides VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)")
      .execute(assignment, change.student, change.problem, change.score, change.reason,
               change.teacher, change.made_at);
}

std::vector<ScoreOverride> overrides_of(Database& database, Id assignment) {
  Query query(database,
              "SELECT student_id, problem, score, reason, teacher, made_at FROM overrides "
              "WHERE assignment_id = ? ORDER BY id");
  query.with(assignment);
  std::vector<ScoreOverride> all;
  for (ScoreOverride row;
       query.next(row.student, row.problem, row.score, row.reason, row.teacher, row.made_at);) {
    all.push_back(row);
  }
  return all;
}

std::vector<Try> tries_since(Database& database, Id student, const std::string& problem,
                             bool in_course, Moment since) {
  Query query(database,
              "SELECT s.id, submitted_at, verdict, score FROM submissions s "
              "LEFT JOIN judgings j ON j.id = judging_id WHERE student_id = ? AND problem = ? "
              "AND (problem_path = '') = ? AND submitted_at >= ? ORDER BY s.id");
  query.with(student, problem, in_course, since);
  std::vector<Try> tries;
  for (Try row; query.next(row.id, row.submitted_at, row.verdict, row.score);) tries.push_back(row);
  return tries;
}

}  // namespace judge
