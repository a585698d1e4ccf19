#include "judge/web/public_url.hpp"

#include "judge/service/refusal.hpp"

namespace judge::web {

PublicUrl::PublicUrl(const std::string& url) : origin_(lower_case(url)) {
  if (origin_.empty()) return;
  if (origin_.ends_with('/')) origin_.pop_back();
  const std::string host = origin_.substr(std::min(origin_.size(), is_secure() ? 8UL : 7UL));
  if ((!origin_.starts_with("http://") && !origin_.starts_with("https://")) || host.empty() ||
      host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:[]") != std::string::npos) {
    throw BadInput("--public-url must be such as https://judge.example.org, with no path");
  }
  if (origin_.ends_with(is_secure() ? ":443" : ":80")) origin_.erase(origin_.rfind(':'));
}

void PublicUrl::require_same_origin(const Request& request) const {
  const std::string ours =
      origin_.empty() ? "http://" + lower_case(request.header("host")) : origin_;
  const bool foreign = request.headers.contains("origin")
                           ? request.header("origin") != ours
                           : has({"cross-site", "same-site"}, request.header("sec-fetch-site"));
  if (!foreign) return;
  throw Refusal(
      Refusal::forbidden,
      {"This came from a page of another site. Open " + ours +
           " itself, or start the service with the right --public-url.",
       "这个请求来自其他网站的页面。请直接打开 " + ours + "，或用正确的 --public-url 启动服务。"});
}

std::string PublicUrl::client_of(const Request& request) const {
  const std::string forwarded = request.header("x-forwarded-for");
  const bool from_proxy = !origin_.empty() && has({"127.0.0.1", "::1"}, request.address);
  if (!from_proxy || forwarded.empty()) return request.address;
  return std::string(trim(split(forwarded, ',').back()));
}

// The prefix stops a neighbouring subdomain from setting it.
std::string PublicUrl::session_cookie_name() const {
  return is_secure() ? "__Host-judge_session" : "judge_session";
}

std::pair<std::string, std::string> PublicUrl::cookie(const std::string& name,
                                                      const std::string& value,
                                                      std::chrono::seconds life) const {
  return {"Set-Cookie", name + "=" + value + "; Path=/; Max-Age=" + std::to_string(life.count()) +
                            "; HttpOnly; SameSite=Lax" + (is_secure() ? "; Secure" : "")};
}

}  // namespace judge::web
