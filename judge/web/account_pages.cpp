#include <algorithm>

#include "judge/service/signing_in.hpp"
#include "judge/web/site.hpp"

namespace judge::web {
namespace {

const Localised account_title = {"Your account", "我的账号"};

// Only a page of ours, so that a link to the sign-in page cannot lead elsewhere.
std::string next_page(const Visit& visit) {
  const std::string path = visit.fields.text_or("next");
  const bool plain =
      std::ranges::all_of(path, [](char letter) { return letter > ' ' && letter != '\\'; });
  return plain && path.starts_with('/') && !path.starts_with("//") ? path : "/";
}

// No token ends the session.
Response go_with_session(const Visit& visit, const std::string& path, const std::string& token) {
  const PublicUrl& url = visit.site.url();
  Response response = visit.redirect(path);
  response.headers.push_back(url.cookie(url.session_cookie_name(), token,
                                        token.empty() ? std::chrono::days(0) : session_life));
  return response;
}

Response sign_in_page(Visit& visit) {
  return visit.page(
      "sign_in", {"Sign in", "登录"},
      {{"next", next_page(visit)}, {"needs_setup", needs_setup(visit.site.service())}});
}

Response start_session(Visit& visit) {
  const std::string client = visit.site.url().client_of(visit.request);
  return go_with_session(visit, next_page(visit),
                         sign_in(visit.site.service(), visit.fields, client));
}

Response end_session(Visit& visit) {
  sign_out(visit.site.service(), visit.session);
  return go_with_session(visit, "/sign-in", "");
}

Response setup_page(Visit& visit) {
  require_setup_link(visit.site.service(), visit.fields);
  return visit.page("setup", {"Make the teacher's account", "创建教师账号"},
                    {{"secret", visit.fields.text("secret")}});
}

Response finish_setup(Visit& visit) {
  return go_with_session(visit, "/users", set_up_teacher(visit.site.service(), visit.fields));
}

Response serve_asset(Visit& visit) { return visit.site.assets().serve(visit.fields.text("name")); }

}  // namespace

void add_account_pages(Routes& routes) {
  using enum Audience;
  routes.add({
      {"GET", "/assets/{version}/{name*}", anyone, serve_asset},
      {"GET", "/sign-in", anyone, sign_in_page},
      {"POST", "/sign-in", anyone, start_session},
      {"GET", "/setup", anyone, setup_page},
      {"POST", "/setup", anyone, finish_setup},
      {"POST", "/sign-out", signed_in, end_session},
      {"GET", "/account", signed_in, page_of(show_own_account, "account", account_title)},
      {"POST", "/account/password", signed_in, then_go_to(change_password, "/sign-in")},
      {"POST", "/account/token", signed_in,
       page_of(replace_own_token, "token", {"Your API token", "我的 API 令牌"})},
  });
}

}  // namespace judge::web
