#include "judge/service/assigning.hpp"

#include "judge/service/credentials.hpp"
#include "judge/service/deadlines.hpp"

namespace judge {
namespace {

Json store_assignment(const Caller& caller, Assignment assignment, const Fields& fields) {
  const auto wanted = [&](const char* name) { return assignment.id == 0 || fields.has(name); };
  if (wanted("title")) assignment.title = fields.line("title", 200);
  if (wanted("problems")) assignment.problems = Rights(caller).problems(fields.texts("problems"));
  if (wanted("zone")) assignment.zone = fields.line("zone", 100);
  const std::string& zone = assignment.zone;
  if (fields.has("opens_at")) assignment.opens_at = read_zoned_time(fields.text("opens_at"), zone);
  if (wanted("due_at")) assignment.due_at = read_zoned_time(fields.text("due_at"), zone);
  assignment.late_penalty =
      static_cast<int>(fields.number("late_penalty", 0, 100).value_or(assignment.late_penalty));
  if (fields.has("counts")) {
    if (!has({"best", "last"}, fields.text("counts"))) throw BadInput("`counts` is best or last.");
    assignment.counts_last = fields.text("counts") == "last";
  }
  assignment.explanations = fields.flag("explanations", assignment.explanations);
  assignment.editorials = fields.flag("editorials", assignment.editorials);

  if (assignment.due_at <= assignment.opens_at) {
    throw Refusal(Refusal::invalid,
                  {"The deadline must come after the opening time.", "截止时间必须晚于开放时间。"});
  }
  // Before it is stored, since this throws for an unknown zone.
  Json json = json_of(assignment);
  json["id"] = caller.service.store.write(
      [&](Database& database) { return save_assignment(database, assignment); });
  return json;
}

Assignment assignment_to_change(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  return Rights(caller).assignment(fields.id());
}

}  // namespace

Json json_of(const Assignment& assignment) {
  return {{"id", assignment.id},
          {"title", assignment.title},
          {"problems", assignment.problems},
          {"zone", assignment.zone},
          {"opens_at", in_utc(assignment.opens_at)},
          {"opens_local", in_zone(assignment.opens_at, assignment.zone)},
          {"due_at", in_utc(assignment.due_at)},
          {"due_local", in_zone(assignment.due_at, assignment.zone)},
          {"is_open", assignment.opens_at <= now()},
          {"late_penalty", assignment.late_penalty},
          {"counts", assignment.counts_last ? "last" : "best"},
          {"explanations", assignment.explanations},
          {"editorials", assignment.editorials}};
}

Json list_known_assignments(const Caller& caller, const Fields&) {
  Json all = Json::array();
  for (Assignment& assignment : Rights(caller).assignments()) {
    const std::map<Id, Moment> extensions = caller.service.store.read(
        [&](Database& database) { return extensions_of(database, assignment.id); });
    if (extensions.contains(caller.account.id))
      assignment.due_at = extensions.at(caller.account.id);
    all.push_back(json_of(assignment));
  }
  return all;
}

Json create_assignment(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  return store_assignment(caller, {.opens_at = now()}, fields);
}

Json change_assignment(const Caller& caller, const Fields& fields) {
  return store_assignment(caller, assignment_to_change(caller, fields), fields);
}

Json delete_assignment(const Caller& caller, const Fields& fields) {
  const Assignment assignment = assignment_to_change(caller, fields);
  caller.service.store.write(
      [&](Database& database) { remove_assignment(database, assignment.id); });
  return json_of(assignment);
}

Json extend_deadline(const Caller& caller, const Fields& fields) {
  const Assignment assignment = assignment_to_change(caller, fields);
  std::optional<Moment> due_at;
  if (fields.has("due_at")) due_at = read_zoned_time(fields.text("due_at"), assignment.zone);
  if (due_at && due_at <= assignment.due_at) {
    throw Refusal(Refusal::invalid, {"An extension must end after the class's deadline.",
                                     "延期后的截止时间必须晚于全班的截止时间。"});
  }
  return caller.service.store.write([&](Database& database) -> Json {
    const Account student = account_named(database, fields.text("student"));
    set_extension(database, assignment.id, student.id, due_at);
    return {{"student", student.name}, {"due_at", in_utc(due_at.value_or(assignment.due_at))}};
  });
}

Json override_score(const Caller& caller, const Fields& fields) {
  const Assignment assignment = assignment_to_change(caller, fields);
  ScoreOverride change{.problem = fields.text("problem"),
                       .score = fields.number("score", 0, 100),
                       .reason = fields.line("reason", 1000),
                       .teacher = caller.account.name,
                       .made_at = now()};
  if (!has(assignment.problems, change.problem)) {
    throw BadInput("The assignment has no problem `" + change.problem + "`.");
  }
  return caller.service.store.write([&](Database& database) -> Json {
    const Account student = account_named(database, fields.text("student"));
    change.student = student.id;
    add_override(database, assignment.id, change);
    return {{"student", student.name},
            {"problem", change.problem},
            {"score", change.score ? Json(*change.score) : Json()}};
  });
}

}  // namespace judge
