#include "judge/service/assigning.hpp"
#include "judge/service/handing_in.hpp"
#include "judge/service/studying.hpp"
#include "judge/web/markdown.hpp"
#include "judge/web/site.hpp"

namespace judge::web {
namespace {

const Localised course_title = {"Course", "课程"};

Response course_page(Visit& visit) {
  Json chapters = visit.call(show_course);
  int solved = 0;
  int total = 0;
  for (Json& chapter : chapters) {
    chapter["chapter_url"] = url_encoded(chapter["chapter"].get<std::string>());
    for (Json& problem : chapter["problems"]) {
      solved += problem["solved"] == true ? 1 : 0;
      ++total;
    }
  }
  Json due = Json::array();
  for (const Json& assignment : visit.call(list_known_assignments)) {
    if (assignment["is_open"] == true && assignment["due_at"] > in_utc(now()))
      due.push_back(assignment);
  }
  return visit.page("course", course_title,
                    {{"chapters", chapters}, {"done", solved}, {"total", total}, {"due", due}});
}

// A page whose `key` is Markdown, which the template gets as `html`.
Response document_page(const Visit& visit, const std::string& name, Json values, const char* key) {
  values["html"] = markdown_as_html(values[key]);
  return visit.page(name, {values["title"].get<std::string>()}, values);
}

Response problem_page(Visit& visit) {
  Json problem = visit.call(show_problem);
  problem["languages"] = Json::array();
  for (const Language& language : visit.site.service().judge.languages().all()) {
    Json entry = problem["limits"][language.id];
    entry.update({{"id", language.id}, {"name", language.name}});
    problem["languages"].push_back(entry);
  }
  problem["first_input"] = problem["samples"].empty() ? Json() : problem["samples"][0]["input"];
  return document_page(visit, "problem", problem, "statement");
}

Response editorial_page(Visit& visit) {
  return document_page(visit, "editorial", visit.call(read_earned_editorial), "editorial");
}

Response chapter_page(Visit& visit) {
  return document_page(visit, "chapter", visit.call(show_chapter), "introduction");
}

Response run_page(Visit& visit) {
  Json run = visit.call(run_on_own_input);
  run["finished"] = run["verdict"] == "AC";
  return visit.page("run", {"Your run", "自测结果"}, run);
}

}  // namespace

void add_course_pages(Routes& routes) {
  using enum Audience;
  routes.menu.push_back({"/", course_title, signed_in});
  routes.add({
      {"GET", "/", signed_in, course_page},
      {"GET", "/chapters/{chapter}", signed_in, chapter_page},
      {"GET", "/problems/{problem}", signed_in, problem_page},
      {"GET", "/problems/{problem}/editorial", signed_in, editorial_page},
      {"POST", "/problems/{problem}/submit", signed_in, then_go_to(hand_in, "/submissions/{id}"),
       body_with_source},
      {"POST", "/problems/{problem}/run", signed_in, run_page, body_with_source},
  });
}

}  // namespace judge::web
