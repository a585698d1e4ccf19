#include "judge/service/overview.hpp"
#include "judge/web/routes.hpp"

namespace judge::web {
namespace {

const Localised grid_title = {"Class", "班级"};
const Localised charts_title = {"Charts", "统计"};
const Localised queue_title = {"Queue", "队列"};

Response grid_page(Visit& visit) {
  Json grid = visit.call(show_grid);
  if (!grid["next"].is_null()) grid["next"] = visit.url_with("after", grid["next"]);
  return visit.page("grid", grid_title, std::move(grid));
}

Response charts_page(Visit& visit) {
  Json statistics = visit.call(show_statistics);
  if (!statistics["mistakes"].empty()) {
    statistics["most_stopped"] = Json(statistics["mistakes"][0]["learners"]);
  }
  statistics["figures"] = dump(statistics, false);
  return visit.page("charts", charts_title, std::move(statistics));
}

}  // namespace

void add_class_overview_pages(Routes& routes) {
  using enum Audience;
  routes.menu.insert(routes.menu.end(),
                     {{"/grid", grid_title}, {"/charts", charts_title}, {"/queue", queue_title}});
  routes.add({
      {"GET", "/grid", teachers, grid_page},
      {"GET", "/charts", teachers, charts_page},
      {"GET", "/queue", teachers, page_of(show_queue, "queue", queue_title)},
  });
}

}  // namespace judge::web
