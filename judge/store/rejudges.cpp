#include "judge/store/rejudges.hpp"

#include <format>

#include "judge/store/query.hpp"

namespace judge {
namespace {

std::vector<RejudgeItem> load_rejudge_items(Database& database, const Rejudge& rejudge) {
  Query query(database,
              "SELECT s.id, name, problem, old.verdict, old.score, new.verdict, "
              "ifnull(new.score, 0), ifnull(new.fault, ''), "
              "iif(?2, s.judging_id != old.id, ?3 AND NOT applied AND new.verdict != 'JE') "
              "FROM rejudge_items i JOIN submissions s ON s.id = i.submission_id "
              "JOIN students ON students.id = student_id JOIN judgings old ON old.id = old_id "
              "LEFT JOIN judgings new ON new.id = new_id WHERE rejudge_id = ?1 "
              "ORDER BY i.submission_id");
  query.with(rejudge.id, rejudge.is_open(), rejudge.state == "applied");
  std::vector<RejudgeItem> items;
  RejudgeItem item;
  std::optional<Verdict> verdict;
  int score = 0;
  while (query.next(item.submission, item.student, item.problem, item.before.verdict,
                    item.before.score, verdict, score, item.fault, item.overtaken)) {
    item.after = verdict ? std::optional(Mark{*verdict, score}) : std::nullopt;
    items.push_back(item);
  }
  return items;
}

Rejudge close_rejudge(Database& database, Id id, const std::string& state) {
  std::optional<Rejudge> rejudge = find_rejudge(database, id);
  if (!rejudge) throw BadInput(std::format("there is no rejudge {}", id));
  if (!rejudge->is_open()) {
    throw BadInput(std::format("rejudge {} has been {} already", id, rejudge->state));
  }
  rejudge->state = state;
  Query(database, "UPDATE rejudges SET state = ? WHERE id = ?").execute(state, id);
  return *rejudge;
}

}  // namespace

std::vector<Id> Rejudge::waiting() const {
  std::vector<Id> submissions;
  for (const RejudgeItem& item : items) {
    if (!item.after) submissions.push_back(item.submission);
  }
  return submissions;
}

Id open_rejudge(Database& database, const std::vector<Id>& submissions) {
  Id id = 0;
  database.write([&] {
    id = Query(database, "INSERT INTO rejudges (started_at) VALUES (?)").insert(now());
    Query add(database,
              "INSERT OR IGNORE INTO rejudge_items (rejudge_id, submission_id, old_id) "
              "SELECT ?, id, judging_id FROM submissions WHERE id = ? AND judging_id NOT NULL");
    for (const Id submission : submissions) add.execute(id, submission);
  });
  return id;
}

std::optional<Rejudge> find_rejudge(Database& database, Id rejudge) {
  std::optional<Rejudge> found;
  database.read([&] {
    Rejudge loaded{.id = rejudge};
    Query query(database, "SELECT started_at, state FROM rejudges WHERE id = ?");
    if (!query.with(rejudge).next(loaded.started_at, loaded.state)) return;
    loaded.items = load_rejudge_items(database, loaded);
    found = std::move(loaded);
  });
  return found;
}

std::vector<Id> open_rejudges(Database& database) {
  Query query(database, "SELECT id FROM rejudges WHERE state = 'open' ORDER BY id");
  std::vector<Id> ids;
  for (Id id = 0; query.next(id);) ids.push_back(id);
  return ids;
}

std::optional<Id> propose_judging(Database& database, Id rejudge, Id submission,
                                  const Result& result) {
  std::optional<Id> judging;
  database.write([&] {
    const bool waits = Query(database,
                             "SELECT 1 FROM rejudge_items JOIN rejudges ON id = rejudge_id WHERE "
                             "id = ? AND submission_id = ? AND state = 'open' AND new_id IS NULL")
                           .with(rejudge, submission)
                           .next();
    if (!waits) return;
    judging = store_judging(database, submission, result);
    Query(database,
          "UPDATE rejudge_items SET new_id = ? WHERE rejudge_id = ? AND submission_id = ?")
        .execute(judging, rejudge, submission);
  });
  return judging;
}

Rejudge apply_rejudge(Database& database, Id rejudge) {
  Rejudge applied;
  database.write([&] {
    applied = close_rejudge(database, rejudge, "applied");
    if (const std::size_t left = applied.waiting().size(); left != 0) {
      throw BadInput(
          std::format("rejudge {} has yet to grade {}", rejudge, count_of(left, "submission")));
    }
    Query mark(database,
               "UPDATE rejudge_items SET applied = 1 WHERE rejudge_id = ? AND submission_id = ? "
               "RETURNING new_id");
    for (const RejudgeItem& item : applied.items) {
      Id judging = 0;
      if (item.applies() && mark.with(rejudge, item.submission).next(judging)) {
        make_current(database, item.submission, judging);
      }
    }
  });
  return applied;
}

Rejudge discard_rejudge(Database& database, Id rejudge) {
  Rejudge discarded;
  database.write([&] { discarded = close_rejudge(database, rejudge, "discarded"); });
  return discarded;
}

}  // namespace judge
