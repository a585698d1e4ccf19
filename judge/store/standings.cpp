#include "judge/store/standings.hpp"

#include "judge/store/query.hpp"

namespace judge {

std::vector<Footing> footings_of(Database& database, Id student) {
  Query query(database,
              "SELECT problem, in_course, attempts, best_score, last_id, solved_id, solved_at "
              "FROM standings WHERE student_id = ?");
  query.with(student);
  std::vector<Footing> footings;
  for (Footing row; query.next(row.problem, row.in_course, row.standing.attempts,
                               row.standing.best_score, row.last, row.solved_by, row.solved_at);) {
    footings.push_back(row);
  }
  return footings;
}

std::vector<Obstacle> list_obstacles(Database& database) {
  Query query(database,
              "SELECT t.problem, in_course, current_verdict, "
              "iif(mistake != '', mistake, kind) AS category, hint_en, hint_zh, count(*) "
              "FROM standings t CROSS JOIN submissions s ON s.id = last_id "
              "LEFT JOIN explanations e ON e.judging_id = s.judging_id "
              "LEFT JOIN accounts a ON a.student_id = t.student_id "
              "WHERE solved_id IS NULL AND ifnull(role, 'learner') = 'learner' "
              "GROUP BY 1, 2, 3, 4 ORDER BY count(*) DESC, 1, 4");
  std::vector<Obstacle> obstacles;
  for (Obstacle row; query.next(row.problem, row.in_course, row.verdict, row.category, row.hint.en,
                                row.hint.zh, row.learners);) {
    obstacles.push_back(row);
  }
  return obstacles;
}

}  // namespace judge
