#pragma once

#include <optional>
#include <string>

#include "judge/service/access.hpp"
#include "judge/web/http.hpp"

namespace judge::web {

class Site;

/// One request while it is handled, and the ways to answer it.
struct Visit {
  Site& site;
  const Request& request;
  Tongue tongue = Tongue::english;
  std::string session;           ///< The cookie's token, if that is what the caller showed.
  std::optional<Caller> caller;  ///< Set unless the route is for anyone, or for workers.
  std::string worker;            ///< Its account's name, in that case.
  Fields fields;                 ///< From the path, the query and the body.

  Json call(UseCase use_case) const { return use_case(caller.value(), fields); }
  bool wants_json() const;
  /// What a form or a script must send back with anything that changes something.
  std::string csrf_token() const;
  /// This page's address with one parameter set.
  std::string url_with(const std::string& name, const std::string& value) const;

  /// The template inside the layout; or alone, for a script that sends `X-Fragment`.
  Response page(const std::string& name, const Localised& title, Json values) const;
  Response redirect(const std::string& path) const;
  Response refuse(const Refusal& refusal) const;
  /// For a failure of our own, whose words are only for the log.
  Response apologise() const;

 private:
  Response failure(int status, const char* code, const Localised& words) const;
};

Response json_response(const Json& json, int status = 200);
/// For the browser to save as `name`, which ends in .csv or .zip.
Response attachment(const std::string& name, std::string content);

}  // namespace judge::web
