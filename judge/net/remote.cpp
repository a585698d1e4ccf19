#include "judge/net/remote.hpp"

#include <thread>

#include "judge/net/surroundings.hpp"

namespace judge::net {
namespace {

constexpr int tries_once_known = 60;

std::string token_in_environment() {
  if (std::string token = token_in("JUDGE_TOKEN"); !token.empty()) return token;
  throw BadInput("set JUDGE_TOKEN to your API token; your account's page makes one");
}

Json json_in(const Reply& reply) {
  Json json = Json::parse(reply.body, nullptr, false);
  if (json.is_structured()) return json;
  throw std::runtime_error("the server answered " + std::to_string(reply.status) +
                           ", and not as a judge does; check --server");
}

}  // namespace

Remote::Remote(const cli::Arguments& arguments)
    : client_(arguments.text("--server"), token_in_environment()) {}

Reply Remote::send(Call call) {
  call.path.insert(0, "/api/v1");
  for (int tries = has_answered_ ? tries_once_known : 2;;) {
    try {
      Reply reply = client_.send(call);
      if (reply.status == 502) throw Unreachable("the proxy cannot reach the service");
      has_answered_ = true;
      if (reply.status < 300) return reply;
      const std::string message = json_in(reply).at("error").at("message");
      if (reply.status < 500) throw BadInput(message);
      throw std::runtime_error(message);
    } catch (const Unreachable&) {
      if (--tries == 0) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(500));
    }
  }
}

Json Remote::get(const std::string& path) { return json_in(send({.path = path})); }

Json Remote::post(const std::string& path, const Json& body) {
  return json_in(send({"POST",
                       path,
                       dump(body, false),
                       {"Content-Type: application/json", "Idempotency-Key: " + random_secret()}}));
}

}  // namespace judge::net
