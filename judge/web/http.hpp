// Requests and responses as plain values.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/base/units.hpp"

namespace judge::web {

using Pairs = std::vector<std::pair<std::string, std::string>>;

struct Request {
  std::string method;
  std::string path;
  std::string address;                         ///< The peer's.
  std::map<std::string, std::string> headers;  ///< By lower-case name.
  std::map<std::string, std::string> cookies;
  Pairs query;

  std::string body;
  /// The body again, if it is a form. An uploaded file `NAME` has its own name in `NAME_name`.
  std::optional<Pairs> form;
  bool too_large = false;

  std::string header(const std::string& name) const {
    return headers.contains(name) ? headers.at(name) : "";
  }
  std::string cookie(const std::string& name) const {
    return cookies.contains(name) ? cookies.at(name) : "";
  }
};

struct Response {
  int status = 200;
  std::string type;
  std::string body;
  Pairs headers;
  /// If set, what follows the body, a piece at a time, until it gives nothing. It may wait.
  std::function<std::optional<std::string>()> stream;
};

/// What is decided from a request's head, before its body is read.
struct Reception {
  Bytes largest_body;
  /// Called once that same Request has its body.
  std::function<Response()> respond;
};

/// For a part of a path or a query.
std::string url_encoded(std::string_view text);

}  // namespace judge::web
