// All that depends on the address by which browsers reach the service.
#pragma once

#include <chrono>
#include <string>

#include "judge/web/http.hpp"

namespace judge::web {

class PublicUrl {
 public:
  /// Empty for plain HTTP at whatever name the browser used. Throws BadInput.
  explicit PublicUrl(const std::string& url);

  /// As a browser spells it, or empty.
  const std::string& origin() const { return origin_; }
  bool is_secure() const { return origin_.starts_with("https:"); }

  /// Throws a Refusal if a browser says that another site's page made the request.
  void require_same_origin(const Request& request) const;
  /// Behind a proxy on this machine, the address that the proxy saw.
  std::string client_of(const Request& request) const;

  std::string session_cookie_name() const;
  /// The header that sets a cookie. No `life` removes it.
  std::pair<std::string, std::string> cookie(const std::string& name, const std::string& value,
                                             std::chrono::seconds life) const;

 private:
  std::string origin_;
};

}  // namespace judge::web
