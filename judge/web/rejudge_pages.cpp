#include "judge/service/queued_rejudges.hpp"
#include "judge/web/choices.hpp"
#include "judge/web/routes.hpp"

namespace judge::web {
namespace {

const Localised rejudges_title = {"Rejudge", "重测"};

Response rejudges_page(Visit& visit) {
  Json values = filter_choices(visit);
  values["items"] = visit.call(list_open_rejudges);
  return visit.page("rejudges", rejudges_title, std::move(values));
}

Response rejudge_page(Visit& visit) {
  Json rejudge = visit.call(preview_rejudge);
  Json notable = Json::array();
  for (const Json& item : rejudge["submissions"]) {
    if (item["changes"] == true || !item["fault"].is_null()) notable.push_back(item);
  }
  rejudge.update({{"submissions", notable},
                  {rejudge["state"].get<std::string>(), true},
                  {"graded", rejudge["total"].get<int>() - rejudge["waiting"].get<int>()},
                  {"ready", rejudge["waiting"] == 0}});
  const std::string id = rejudge["id"].dump();
  return visit.page("rejudge", {"Rejudge " + id, "重测 " + id}, std::move(rejudge));
}

}  // namespace

void add_rejudge_pages(Routes& routes) {
  using enum Audience;
  routes.menu.push_back({"/rejudges", rejudges_title});
  routes.add({
      {"GET", "/rejudges", teachers, rejudges_page},
      {"POST", "/rejudges", teachers, then_go_to(queue_rejudge, "/rejudges/{id}")},
      {"GET", "/rejudges/{id}", teachers, rejudge_page},
      {"POST", "/rejudges/{id}/apply", teachers, then_go_to(accept_rejudge, "/rejudges/{id}")},
      {"POST", "/rejudges/{id}/discard", teachers, then_go_to(abandon_rejudge, "/rejudges/{id}")},
  });
}

}  // namespace judge::web
