#pragma once

#include "judge/net/client.hpp"
#include "judge/queue/messages.hpp"

namespace judge::net {

/// A worker's calls to its service. For one thread at a time. Each throws Unreachable if trying
/// again may help, and BadInput if the service turns it down.
class ServiceLink {
 public:
  ServiceLink(std::string url, std::string token) : client_(std::move(url), std::move(token)) {}

  Posting greet(const Greeting& greeting);
  Order claim(const JobClaim& claim);
  void report(const Report& report);
  /// Throws Outdated if the service has no such file.
  File fetch(const Hash& hash);

 private:
  Reply send(Call call);

  Client client_;
};

}  // namespace judge::net
