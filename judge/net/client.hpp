#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#include "judge/base/text.hpp"

namespace judge::net {

/// No answer came, or it broke off. The request may or may not have been carried out.
struct Unreachable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Call {
  std::string method = "GET";
  std::string path;
  std::string body;
  Words headers;  ///< Each as `Name: value`.
  /// Takes a successful answer's body as it comes, in place of the reply. False ends the call.
  std::function<bool(std::string_view)> on_data;
  std::chrono::seconds time_limit{};  ///< For the whole call; none if zero.
};

struct Reply {
  long status = 0;
  std::map<std::string, std::string> headers;  ///< By lower-case name.
  std::string body;
};

/// HTTP to one server, over one connection where it can. For one thread at a time.
class Client {
 public:
  /// Throws BadInput unless `url` is HTTP or HTTPS. An empty `token` is not sent.
  Client(std::string url, std::string token);

  /// Follows no redirect, which would take the token elsewhere. Throws Unreachable.
  Reply send(const Call& call);

 private:
  std::string url_;
  std::string token_;
  std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace judge::net
