#include "judge/service/assigning.hpp"
#include "judge/service/marks.hpp"
#include "judge/web/choices.hpp"
#include "judge/web/routes.hpp"

namespace judge::web {
namespace {

const Localised assignments_title = {"Assignments", "作业"};

Json with_rules_spelt_out(Json assignment) {
  assignment["counts_last"] = assignment["counts"] == "last";
  assignment["penalised"] = assignment["late_penalty"] != 0;
  return assignment;
}

Response assignment_page(Visit& visit) {
  Json assignment = with_rules_spelt_out(visit.call(show_assignment));
  for (Json& row : assignment["grades"]) {
    std::size_t column = 0;
    for (Json& mark : row["marks"]) {
      mark["title"] = assignment["columns"][column++]["title"];
      mark["late"] = mark["late_days"] != 0;
    }
  }
  const Localised title = {assignment["title"].get<std::string>()};
  return visit.page(visit.caller->is_teacher() ? "grades" : "assignment", title,
                    std::move(assignment));
}

Response assignment_form(Visit& visit) {
  const bool is_new = !visit.fields.has("id");
  Json values = is_new ? Json{{"late_penalty", 0},
                              {"explanations", true},
                              {"editorials", true},
                              {"problems", Json::array()}}
                       : with_rules_spelt_out(visit.call(show_assignment));
  values["problem_choices"] = problem_choices(visit, values["problems"]);
  return visit.page("assignment_form",
                    is_new ? Localised{"New assignment", "布置作业"}
                           : Localised{"Edit the assignment", "修改作业"},
                    std::move(values));
}

// A form says nothing of the boxes that are not ticked.
Handler save_form(UseCase use_case) {
  return [use_case](Visit& visit) {
    for (const char* box : {"explanations", "editorials"})
      visit.fields.set(box, visit.fields.flag(box));
    visit.fields.set("problems", visit.fields.texts("problems"));
    return then_go_to(use_case, "/assignments/{id}")(visit);
  };
}

}  // namespace

void add_assignment_pages(Routes& routes) {
  using enum Audience;
  routes.menu.push_back({"/assignments", assignments_title, signed_in});
  routes.add({
      {"GET", "/assignments", signed_in,
       page_of(list_known_assignments, "assignments", assignments_title)},
      {"GET", "/assignments/new", teachers, assignment_form},
      {"POST", "/assignments", teachers, save_form(create_assignment)},
      {"GET", "/assignments/{id}", signed_in, assignment_page},
      {"GET", "/assignments/{id}/edit", teachers, assignment_form},
      {"POST", "/assignments/{id}/edit", teachers, save_form(change_assignment)},
      {"POST", "/assignments/{id}/delete", teachers, then_go_to(delete_assignment, "/assignments")},
      {"POST", "/assignments/{id}/extensions", teachers,
       then_go_to(extend_deadline, "/assignments/{id}")},
      {"POST", "/assignments/{id}/overrides", teachers,
       then_go_to(override_score, "/assignments/{id}")},
  });
}

}  // namespace judge::web
