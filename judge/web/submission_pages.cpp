#include <algorithm>

#include "judge/service/submission_views.hpp"
#include "judge/web/choices.hpp"
#include "judge/web/routes.hpp"

namespace judge::web {
namespace {

const Localised history_title = {"History", "提交记录"};

Response history_page(Visit& visit) {
  Json page = visit.call(list_summaries);
  if (!page["next"].is_null()) page["next"] = visit.url_with("before", page["next"].dump());
  page.update(filter_choices(visit));
  return visit.page("history", history_title, std::move(page));
}

Json result_for_show(const Visit& visit) {
  Json result = visit.call(show_submission);
  const Json& tests = result["tests"];
  const std::size_t count = result["test_count"].is_null() ? 0 : result["test_count"].get<int>();
  Json not_run = Json::array();
  while (tests.size() + not_run.size() < count && result["verdict"] != "CE")
    not_run.push_back(true);
  const auto passed =
      std::ranges::count_if(tests, [](const Json& test) { return test["verdict"] == "AC"; });
  Json& explanation = result["explanation"];
  if (explanation.is_object() && explanation["hint"].is_object()) {
    explanation["hint"] = Json(explanation["hint"][visit.tongue == Tongue::chinese ? "zh" : "en"]);
  }
  if (explanation.is_object() && explanation["compiler_output"].is_string()) {
    result["compiler_output"] = Json(explanation["compiler_output"]);
  }
  result.update({{"not_run", not_run},
                 {"passed", passed},
                 {"live", result["status"] != "done" || result["explaining"] == true}});
  return result;
}

Response submission_page(Visit& visit) {
  Json result = result_for_show(visit);
  const Json& explanation = result["explanation"];
  for (Json& file : result["files"]) {
    const bool blamed = explanation.is_object() && explanation["file"] == file["name"];
    Json lines = Json::array();
    for (const std::string& text : split_lines(file["text"].get<std::string>())) {
      lines.push_back({{"number", lines.size() + 1},
                       {"text", text},
                       {"blamed", blamed && explanation["line"] == lines.size() + 1}});
    }
    file["lines"] = std::move(lines);
  }
  const std::string id = result["id"].dump();
  return visit.page("submission", {"Submission " + id, "提交 " + id}, std::move(result));
}

Response result_page(Visit& visit) {
  return visit.page("result", {"Result", "评测结果"}, result_for_show(visit));
}

Response compare_picked(Visit& visit) {
  const Words picked = visit.fields.texts("pick");
  if (picked.size() != 2) {
    throw Refusal(Refusal::invalid, {"Tick exactly two submissions.", "请勾选恰好两次提交。"});
  }
  return visit.redirect("/submissions/" + url_encoded(picked[0]) +
                        "/diff?with=" + url_encoded(picked[1]));
}

}  // namespace

void add_submission_pages(Routes& routes) {
  using enum Audience;
  routes.menu.push_back({"/submissions", history_title, signed_in});
  routes.add({
      {"GET", "/submissions", signed_in, history_page},
      {"GET", "/compare", signed_in, compare_picked},
      {"GET", "/submissions/{id}", signed_in, submission_page},
      {"GET", "/submissions/{id}/result", signed_in, result_page},
      {"GET", "/submissions/{id}/diff", signed_in,
       page_of(compare_attempts, "diff", {"What changed", "代码对比"})},
  });
}

}  // namespace judge::web
