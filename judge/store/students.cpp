#include "judge/store/students.hpp"

#include "judge/base/errors.hpp"
#include "judge/store/query.hpp"

namespace judge {

Id student_named(Database& database, const std::string& name) {
  Id id = 0;
  database.write([&] {
    if (Query(database, "SELECT id FROM students WHERE name = ?").with(name).next(id)) return;
    id = Query(database, "INSERT INTO students (name) VALUES (?)").insert(name);
  });
  return id;
}

void set_roster_id(Database& database, Id student, const std::string& roster_id) {
  database.write([&] {
    if (student_with_roster_id(database, roster_id).value_or(student) != student) {
      throw BadInput("another student has the id `" + roster_id + "`");
    }
    Query(database, "UPDATE students SET roster_id = nullif(?, '') WHERE id = ?")
        .execute(roster_id, student);
  });
}

std::optional<Id> student_with_roster_id(Database& database, const std::string& roster_id) {
  std::optional<Id> id;
  Query(database, "SELECT id FROM students WHERE roster_id = ?").with(roster_id).next(id);
  return id;
}

}  // namespace judge
