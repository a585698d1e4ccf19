#include "judge/web/routes.hpp"

namespace judge::web {

// Each is in the file of its name.
void add_course_pages(Routes&), add_assignment_pages(Routes&), add_submission_pages(Routes&),
    add_class_overview_pages(Routes&), add_upload_pages(Routes&), add_user_pages(Routes&),
    add_rejudge_pages(Routes&), add_account_pages(Routes&), add_api(Routes&),
    add_monitoring(Routes&), add_worker_calls(Routes&);

Routes all_routes() {
  Routes routes;
  // In the order of the menu.
  for (const auto add_group :
       {add_course_pages, add_assignment_pages, add_submission_pages, add_class_overview_pages,
        add_upload_pages, add_user_pages, add_rejudge_pages, add_account_pages, add_api,
        add_monitoring, add_worker_calls}) {
    add_group(routes);
  }
  return routes;
}

Handler page_of(UseCase use_case, const std::string& name, const Localised& title) {
  return [=](Visit& visit) {
    Json values = visit.call(use_case);
    return visit.page(name, title, values.is_array() ? Json{{"items", values}} : std::move(values));
  };
}

Handler then_go_to(UseCase use_case, const std::string& path) {
  return [=](Visit& visit) {
    const Json done = visit.call(use_case);
    const std::string id = visit.fields.text_or("id", std::to_string(done.value("id", Id{})));
    return visit.redirect(replace_all(path, "{id}", url_encoded(id)));
  };
}

}  // namespace judge::web
