#include "judge/web/visit.hpp"

#include "judge/web/site.hpp"

namespace judge::web {
namespace {

// In the order of Refusal::Kind.
constexpr std::pair<int, const char*> refusal_codes[] = {
    {400, "invalid"},   {401, "unauthenticated"}, {403, "forbidden"},
    {404, "not_found"}, {405, "wrong_method"},    {409, "conflict"},
    {413, "too_large"}, {429, "too_many"},        {503, "unavailable"}};

Json menu_for(const Visit& visit) {
  Json menu = Json::array();
  if (!visit.caller) return menu;
  for (const MenuLink& link : visit.site.routes().menu) {
    if (link.audience == Audience::teachers && !visit.caller->is_teacher()) continue;
    const std::string& path = visit.request.path;
    menu.push_back({{"path", link.path},
                    {"label", link.title.in(visit.tongue)},
                    {"current", path == link.path || path.starts_with(link.path + "/")}});
  }
  return menu;
}

}  // namespace

bool Visit::wants_json() const {
  return request.path.starts_with("/api/") || request.path.starts_with("/worker/") ||
         request.header("accept") == "application/json";
}

std::string Visit::csrf_token() const { return session.empty() ? "" : hash_of({"csrf", session}); }

std::string Visit::url_with(const std::string& name, const std::string& value) const {
  Words steps;
  for (const std::string& step : split(request.path, '/')) {
    if (!step.empty()) steps.push_back(url_encoded(step));
  }
  std::string url = "/" + join(steps, "/") + "?";
  for (const auto& [key, old] : request.query) {
    if (key != name && !old.empty()) url += url_encoded(key) + "=" + url_encoded(old) + "&";
  }
  return url + name + "=" + url_encoded(value);
}

Response Visit::page(const std::string& name, const Localised& title, Json values) const {
  const std::string other = tongue == Tongue::chinese ? "en" : "zh";
  Json frame = {{"heading", title.in(tongue)},
                {"csrf", csrf_token()},
                {"assets", "/assets/" + site.assets().version()},
                {"me", caller ? caller->account.name : ""},
                {"teaching", caller && caller->is_teacher()}};
  if (!values.is_object()) values = Json::object();
  values.update(frame);
  std::string html = site.templates(tongue).render(name + ".html", values);
  if (!request.headers.contains("x-fragment")) {
    frame.update(
        {{"menu", menu_for(*this)},
         {"other_tongue", request.method == "GET" ? url_with("lang", other) : "/?lang=" + other},
         {"content", std::move(html)}});
    html = site.templates(tongue).render("layout.html", frame);
  }
  return {.type = "text/html; charset=utf-8", .body = std::move(html)};
}

Response Visit::redirect(const std::string& path) const {
  if (wants_json()) return json_response({{"location", path}});
  return {.status = 303, .headers = {{"Location", path}}};
}

Response Visit::failure(int status, const char* code, const Localised& words) const {
  const Json error = {{"code", code}, {"message", words.in(tongue)}};
  Response response = wants_json() || request.headers.contains("x-fragment")
                          ? json_response({{"error", error}})
                          : page("error", {"That did not work", "操作未能完成"}, error);
  response.status = status;
  if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (status == 429 || status == 503) response.headers.emplace_back("Retry-After", "10");
  return response;
}

Response Visit::refuse(const Refusal& refusal) const {
  if (refusal.kind == Refusal::unauthenticated && request.method == "GET" && !wants_json()) {
    const std::string here = url_with("lang", tongue == Tongue::chinese ? "zh" : "en");
    return redirect("/sign-in?next=" + url_encoded(here.substr(0, here.rfind("lang=") - 1)));
  }
  const auto [status, code] = refusal_codes[refusal.kind];
  return failure(status, code, refusal.words);
}

Response Visit::apologise() const {
  return failure(500, "internal",
                 {"The service failed. Its log says why.", "服务出现故障，原因已记入日志。"});
}

Response json_response(const Json& json, int status) {
  return {status, "application/json", dump(json, false) + "\n"};
}

Response attachment(const std::string& name, std::string content) {
  return {.type = name.ends_with(".zip") ? "application/zip" : "text/csv",
          .body = std::move(content),
          .headers = {{"Content-Disposition", "attachment; filename=\"" + name + "\""}}};
}

}  // namespace judge::web
