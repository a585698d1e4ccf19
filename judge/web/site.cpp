#include "judge/web/site.hpp"

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/web/companions.hpp"

namespace judge::web {
namespace {

constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'";

std::optional<Pairs> match_path(std::string_view pattern, std::string_view path) {
  Pairs found;
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    if (!path.starts_with(pattern.substr(0, open))) return std::nullopt;
    path.remove_prefix(open);
    std::string_view name = pattern.substr(open + 1, pattern.find('}') - open - 1);
    pattern.remove_prefix(open + name.size() + 2);
    const bool takes_rest = name.ends_with('*');
    const std::string_view value = takes_rest ? path : path.substr(0, path.find('/'));
    if (value.empty()) return std::nullopt;
    found.emplace_back(name.substr(0, name.size() - (takes_rest ? 1 : 0)), value);
    path.remove_prefix(value.size());
  }
  return pattern == path ? std::optional(found) : std::nullopt;
}

std::string asked_tongue(const Request& request) {
  for (const auto& [name, value] : request.query) {
    if (name == "lang" && has({"en", "zh"}, value)) return value;
  }
  return "";
}

Tongue tongue_of(const Request& request) {
  for (const std::string& choice :
       {asked_tongue(request), request.cookie("judge_lang"), request.header("accept-language")}) {
    if (!choice.empty()) return choice.starts_with("zh") ? Tongue::chinese : Tongue::english;
  }
  return Tongue::english;
}

bool only_reads(const Request& request) { return has({"GET", "HEAD"}, request.method); }

Fields fields_of(const Request& request, const Pairs& from_path) {
  // curl calls a body a form unless it is told otherwise.
  const bool is_json = trim(request.body).starts_with('{') || !request.form;
  Fields fields = is_json && !request.body.empty() ? Fields::parse(request.body) : Fields();
  if (!is_json || only_reads(request)) {
    for (const auto& [name, value] : is_json ? request.query : *request.form)
      fields.add(name, value);
  }
  fields.set("id", nullptr);
  for (const auto& [name, value] : from_path) fields.set(name, value);
  if (request.headers.contains("idempotency-key")) {
    fields.set("idempotency_key", request.header("idempotency-key"));
  }
  return fields;
}

void require_csrf_token(const Visit& visit) {
  const std::string given = visit.fields.text_or("csrf", visit.request.header("x-csrf-token"));
  if (hash_of_bytes(given) == hash_of_bytes(visit.csrf_token())) return;
  throw Refusal(Refusal::forbidden,
                {"This page is out of date. Load it again.", "页面已过期，请重新加载。"});
}

// A handler's own choice stands.
void add_safety_headers(Response& response, bool is_secure) {
  Pairs usual = {{"Cache-Control", "no-store"},
                 {"Content-Security-Policy", content_policy},
                 {"X-Content-Type-Options", "nosniff"},
                 {"Referrer-Policy", "same-origin"}};
  if (is_secure) usual.emplace_back("Strict-Transport-Security", "max-age=15552000");
  for (const auto& own : response.headers) {
    std::erase_if(usual, [&](const auto& header) { return header.first == own.first; });
  }
  response.headers.insert(response.headers.end(), usual.begin(), usual.end());
}

Templates templates_in(const fs::path& folder, Tongue tongue) {
  return Templates(folder / "templates", static_cast<std::size_t>(tongue),
                   [tongue](const Json& object) { return companions_of(object, tongue); });
}

}  // namespace

Site::Site(Service& service, PublicUrl url)
    : service_(service),
      url_(std::move(url)),
      folder_(service.judge.settings().share() / "web"),
      templates_{templates_in(folder_, Tongue::english), templates_in(folder_, Tongue::chinese)},
      assets_(folder_ / "assets") {}

const Route& Site::route_for(const Request& request, Pairs& from_path) const {
  bool known_path = false;
  for (const Route& route : routes_.all) {
    std::optional<Pairs> found = match_path(route.pattern, request.path);
    if (!found) continue;
    known_path = true;
    if (route.method != (only_reads(request) ? "GET" : request.method)) continue;
    from_path = std::move(*found);
    return route;
  }
  if (!known_path) throw no_such_thing();
  throw Refusal(Refusal::wrong_method,
                {"This address does not take that method.", "这个地址不支持该请求方法。"});
}

void Site::admit(Visit& visit, const Route& route) const {
  const Request& request = visit.request;
  const std::string authorization = request.header("authorization");
  const bool has_bearer = lower_case(authorization).starts_with("bearer ");
  if (!has_bearer && !only_reads(request)) url_.require_same_origin(request);
  if (route.audience == Audience::anyone) return;
  if (!has_bearer) visit.session = request.cookie(url_.session_cookie_name());
  const std::string token = has_bearer ? std::string(trim(authorization.substr(7))) : visit.session;
  if (route.audience == Audience::workers) {
    visit.worker = identify_worker(service_, has_bearer ? token : "");
    return;
  }
  visit.caller.emplace(identify(service_, token, visit.tongue));
  if (route.audience == Audience::teachers) require_teacher(*visit.caller);
}

Response Site::handle(Visit& visit, const Route& route, const Pairs& from_path) const {
  const Request& request = visit.request;
  if (request.too_large) {
    const std::string limit = describe(route.largest_body);
    throw Refusal(Refusal::too_large, {"The request is larger than the limit of " + limit + ".",
                                       "请求超过了 " + limit + " 的大小限制。"});
  }
  if (route.audience == Audience::workers) return route.handler(visit);  // Not a form, nor JSON.
  visit.fields = fields_of(request, from_path);
  if (!visit.session.empty() && !only_reads(request)) require_csrf_token(visit);
  return route.handler(visit);
}

Response Site::guarded(Visit& visit, const std::function<Response()>& action) {
  const Request& request = visit.request;
  const auto note = [&](const std::exception& error) {
    service_.log(printable(request.method + " " + request.path + ": " + error.what()));
  };
  Response response;
  try {
    response = action();
  } catch (const Refusal& refusal) {
    response = visit.refuse(refusal);
  } catch (const BadSpec& error) {
    note(error);
    response = visit.apologise();
  } catch (const BadInput& error) {
    response = visit.refuse({Refusal::invalid, {error.what()}});
  } catch (const NotStored& error) {
    note(error);
    response = visit.refuse({Refusal::unavailable,
                             {"Nothing was saved: the service's disk may be full. Try again soon.",
                              "未能保存：服务器的磁盘可能已满，请稍后再试。"}});
  } catch (const std::exception& error) {
    note(error);
    response = visit.apologise();
  }
  add_safety_headers(response, url_.is_secure());
  if (const std::string tongue = asked_tongue(request); !tongue.empty() && !visit.wants_json()) {
    response.headers.push_back(url_.cookie("judge_lang", tongue, std::chrono::days(365)));
  }
  ++responses_.at(response.status / 100);
  return response;
}

Reception Site::receive(const Request& head) {
  const auto visit = std::make_shared<Visit>(Visit{*this, head, tongue_of(head)});
  try {
    Pairs from_path;
    const Route& route = route_for(head, from_path);
    admit(*visit, route);
    return {route.largest_body, [this, visit, &route, from_path] {
              return guarded(*visit, [&] { return handle(*visit, route, from_path); });
            }};
  } catch (const std::exception&) {
    return {{}, [this, visit, failure = std::current_exception()] {
              return guarded(*visit, [&]() -> Response { std::rethrow_exception(failure); });
            }};
  }
}

}  // namespace judge::web
