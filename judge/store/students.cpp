#include "judge/store/students.hpp"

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

}  // namespace judge
