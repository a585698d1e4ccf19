#include "judge/service/marks.hpp"

#include <format>

#include "judge/base/csv.hpp"
#include "judge/service/assigning.hpp"
#include "judge/service/deadlines.hpp"

namespace judge {
namespace {

class MarkBook {
 public:
  MarkBook(Database& database, const Offer& offer, const Assignment& assignment)
      : database_(database),
        offer_(offer),
        assignment_(assignment),
        extensions_(extensions_of(database, assignment.id)),
        overrides_(overrides_of(database, assignment.id)) {}

  Json row_of(const Account& student) const {
    const auto extension = extensions_.find(student.id);
    const Moment due_at = extension == extensions_.end()
                              ? assignment_.due_at
                              : std::max(assignment_.due_at, extension->second);
    Json marks = Json::array();
    int total = 0;
    bool pending = false;
    for (const std::string& slug : assignment_.problems) {
      marks.push_back(cell_of(student.id, slug, due_at));
      total += marks.back()["score"].get<int>();
      pending = pending || marks.back()["pending"] == true;
    }
    return {{"student", student.name},
            {"full_name", student.full_name},
            {"roster_id", student.roster_id},
            {"extended_to",
             due_at == assignment_.due_at ? Json() : Json(in_zone(due_at, assignment_.zone))},
            {"marks", std::move(marks)},
            {"total", total},
            {"pending", pending}};
  }

  Json overrides_among(const std::vector<Account>& students) const {
    Json log = Json::array();
    for (const ScoreOverride& change : overrides_) {
      for (const Account& student : students) {
        if (student.id != change.student) continue;
        log.push_back({{"student", student.name},
                       {"problem", change.problem},
                       {"score", change.score ? Json(*change.score) : Json()},
                       {"reason", change.reason},
                       {"teacher", change.teacher},
                       {"made_at", in_utc(change.made_at)}});
      }
    }
    return log;
  }

 private:
  Json cell_of(Id student, const std::string& slug, Moment due_at) const {
    const Offer::Entry* entry = offer_.find(slug);
    // A teacher's own problem keeps its grades when its folder is no longer served.
    const bool in_course = entry != nullptr && entry->in_course;
    const Earned mark =
        mark_of(tries_since(database_, student, slug, in_course, assignment_.opens_at), assignment_,
                due_at);
    std::optional<int> overridden;
    for (const ScoreOverride& change : overrides_) {
      if (change.student == student && change.problem == slug) overridden = change.score;
    }
    return {{"problem", slug},
            {"score", overridden.value_or(mark.score)},
            {"submission", mark.counted ? Json(mark.counted->id) : Json()},
            {"verdict", mark.counted ? Json(code_of(*mark.counted->verdict)) : Json()},
            {"late_days", mark.late_days},
            {"overridden", overridden.has_value()},
            {"pending", mark.pending && !overridden}};
  }

  Database& database_;
  const Offer& offer_;
  const Assignment& assignment_;
  const std::map<Id, Moment> extensions_;
  const std::vector<ScoreOverride> overrides_;
};

std::string remarks_on(const Json& row) {
  Words remarks;
  if (!row["extended_to"].is_null()) {
    remarks.push_back("extended to " + row["extended_to"].get<std::string>());
  }
  for (const Json& mark : row["marks"]) {
    const std::string problem = mark["problem"];
    if (mark["overridden"] == true) {
      remarks.push_back(problem + " overridden");
    } else if (mark["pending"] == true) {
      remarks.push_back(problem + " awaits a verdict");
    } else if (mark["submission"].is_null()) {
      remarks.push_back(problem + " not handed in");
    } else if (mark["late_days"] != 0) {
      remarks.push_back(std::format("{} {} late", problem, count_of(mark["late_days"], "day")));
    }
  }
  return join(remarks, "; ");
}

}  // namespace

Json show_assignment(const Caller& caller, const Fields& fields) {
  const Rights rights(caller);
  const Assignment assignment = rights.assignment(fields.id());
  Json json = json_of(assignment);
  json["columns"] = Json::array();
  for (const std::string& slug : assignment.problems) {
    const Offer::Entry* entry = rights.offer().find(slug);
    json["columns"].push_back(
        {{"problem", slug},
         {"title", entry != nullptr ? entry->problem.title.in(caller.tongue) : slug}});
  }
  json["most"] = 100 * assignment.problems.size();
  caller.service.store.read([&](Database& database) {
    const MarkBook book(database, rights.offer(), assignment);
    const auto students =
        caller.is_teacher() ? list_learners(database) : std::vector{caller.account};
    Json grades = Json::array();
    for (const Account& student : students) grades.push_back(book.row_of(student));
    json["grades"] = std::move(grades);
    json["overrides"] = caller.is_teacher() ? book.overrides_among(students) : Json::array();
  });
  return json;
}

std::string grades_as_csv(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  const Json assignment = show_assignment(caller, fields);
  std::string csv(byte_order_mark);
  csv += csv_row(Words{"student", "name", "id"} + assignment["problems"].get<Words>() +
                 Words{"total", "remarks"});
  // What awaits a verdict is left blank, so that it is never taken for a zero.
  const auto figure = [](const Json& entry, const char* key) {
    return entry["pending"] == true ? "" : entry[key].dump();
  };
  for (const Json& row : assignment["grades"]) {
    Words cells = {row["student"].get<std::string>(), row["full_name"].get<std::string>(),
                   row["roster_id"].get<std::string>()};
    for (const Json& mark : row["marks"]) cells.push_back(figure(mark, "score"));
    csv += csv_row(cells + Words{figure(row, "total"), remarks_on(row)});
  }
  return csv;
}

}  // namespace judge
