#include "judge/store/classes.hpp"

#include <set>

#include "judge/base/hash.hpp"
#include "judge/store/query.hpp"
#include "judge/store/students.hpp"

namespace judge {
namespace {

// How a member came by their account. A later way overrules an earlier one.
enum Link { stands_in, by_roster, by_choice };

Hash digest_of(const Submission& submission) {
  const Source& source = submission.source;
  Words parts = {submission.problem, submission.problem_path, source.language, source.standard};
  for (const SourceFile& file : source.files) {
    // A lone file may have been renamed on its way.
    parts.insert(parts.end(), {source.files.size() == 1 ? "" : file.name, file.bytes});
  }
  return hash_of(parts);
}

std::optional<Id> find_student_named(Database& database, const std::string& name) {
  std::optional<Id> id;
  Query(database, "SELECT id FROM students WHERE name = ?").with(name).next(id);
  return id;
}

Id add_stand_in(Database& database, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; find_student_named(database, name); ++number) {
    name = wanted + " " + std::to_string(number);
  }
  return student_named(database, name);
}

std::optional<Id> only_account_with(Database& database, const Words& roster_ids) {
  std::set<Id> accounts;
  for (const std::string& roster_id : roster_ids) {
    if (const std::optional<Id> id = student_with_roster_id(database, roster_id)) {
      accounts.insert(*id);
    }
  }
  return accounts.size() == 1 ? std::optional(*accounts.begin()) : std::nullopt;
}

void move_class_submissions(Database& database, const std::string& key, Id from, Id to) {
  Query(database, "DELETE FROM standings WHERE student_id = ?").execute(from);
  // Setting judging_id has a trigger work out the standings again.
  Query(database,
        "UPDATE submissions SET student_id = ?, judging_id = judging_id "
        "WHERE id IN (SELECT submission_id FROM class_submissions WHERE key = ?)")
      .execute(to, key);
  Query(database, "UPDATE submissions SET judging_id = judging_id WHERE student_id = ?")
      .execute(from);
}

}  // namespace

Membership enrol(Database& database, const Claim& claim) {
  Membership membership;
  database.write([&] {
    std::optional<Id> earlier;
    int link = stands_in;
    Query(database, "SELECT student_id, link FROM class_members WHERE key = ?")
        .with(claim.key)
        .next(earlier, link);
    std::optional<Id> student = earlier;
    if (!claim.chosen.empty()) {
      student = find_student_named(database, claim.chosen);
      if (!student) throw BadInput("there is no account named `" + claim.chosen + "`");
      link = by_choice;
    } else if (const auto listed = only_account_with(database, claim.roster_ids);
               listed && link != by_choice) {
      student = listed;
      link = by_roster;
    }
    if (!student) student = add_stand_in(database, claim.stand_in);
    Query(database,
          "INSERT INTO class_members VALUES (?1, ?2, ?3) "
          "ON CONFLICT DO UPDATE SET student_id = ?2, link = ?3")
        .execute(claim.key, student, link);
    if (earlier && earlier != student)
      move_class_submissions(database, claim.key, *earlier, *student);
    Query(database, "SELECT name FROM students WHERE id = ?")
        .with(student)
        .next(membership.account);
    membership.joined = link != stands_in;
  });
  return membership;
}

std::optional<Id> find_class_submission(Database& database, const std::string& key,
                                        const Submission& submission) {
  std::optional<Id> id;
  Query(database, "SELECT submission_id FROM class_submissions WHERE key = ? AND digest = ?")
      .with(key, digest_of(submission))
      .next(id);
  return id;
}

Id add_class_submission(Database& database, const std::string& key, const Submission& submission) {
  std::optional<Id> id;
  database.write([&] {
    // Another run on the same download may have come first.
    id = find_class_submission(database, key, submission);
    if (id) return;
    id = add_submission(database, submission);
    Query(database, "INSERT INTO class_submissions VALUES (?, ?, ?)")
        .insert(key, digest_of(submission), id);
  });
  return *id;
}

}  // namespace judge
