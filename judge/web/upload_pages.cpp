#include "judge/service/class_uploads.hpp"
#include "judge/web/choices.hpp"
#include "judge/web/routes.hpp"

namespace judge::web {
namespace {

const Localised uploads_title = {"Uploads", "批量评测"};

Response uploads_page(Visit& visit) {
  return visit.page(
      "uploads", uploads_title,
      {{"items", visit.call(list_uploads)}, {"problem_choices", problem_choices(visit, {})}});
}

Response upload_page(Visit& visit) {
  Json upload = visit.call(show_upload);
  upload.update({{"graded", upload["programs"].get<int>() - upload["waiting"].get<int>()},
                 {"ready", upload["waiting"] == 0},
                 {"settled", upload["waiting"] == 0 && upload["explaining"] == 0}});
  const Localised title = {upload["name"].get<std::string>()};
  return visit.page("upload", title, std::move(upload));
}

}  // namespace

void add_upload_pages(Routes& routes) {
  using enum Audience;
  routes.menu.push_back({"/uploads", uploads_title});
  routes.add({
      {"GET", "/uploads", teachers, uploads_page},
      {"POST", "/uploads", teachers, then_go_to(upload_class, "/uploads/{id}"), body_with_class},
      {"GET", "/uploads/{id}", teachers, upload_page},
      {"POST", "/uploads/{id}/delete", teachers, then_go_to(delete_upload, "/uploads")},
  });
}

}  // namespace judge::web
