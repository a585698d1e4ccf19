#include "judge/net/service_link.hpp"

#include "judge/net/surroundings.hpp"
#include "judge/queue/depot.hpp"
#include "judge/service/json.hpp"

namespace judge::net {
namespace {

// For the calls that are small, and are answered at once.
constexpr std::chrono::seconds short_call{5};

std::string body_if_successful(Reply reply) {
  if (reply.status == 200) return std::move(reply.body);
  const Json json = Json::parse(reply.body, nullptr, false);
  const Json::json_pointer place("/error/message");
  const std::string said =
      json.is_object() && json.contains(place) && json[place].is_string()
          ? json[place].get<std::string>()
          : "it answered " + std::to_string(reply.status) + ", and not as a judge does";
  if (reply.status > 500) throw Unreachable("the service is not ready: " + said);
  if (reply.status == 500) throw std::runtime_error("the service failed: " + said);
  if (reply.status == 401) {
    throw BadInput("the service does not know JUDGE_TOKEN; it may have been revoked or reset");
  }
  throw BadInput("the service refuses: " + said);
}

}  // namespace

Reply ServiceLink::send(Call call) {
  call.path.insert(0, "/worker/");
  call.headers = {"Judge-Version: " + judge_version(), "Content-Type: application/octet-stream"};
  return client_.send(call);
}

Posting ServiceLink::greet(const Greeting& greeting) {
  return decode<Posting>(
      body_if_successful(send({"POST", "greeting", encode(greeting), {}, {}, short_call})));
}

Order ServiceLink::claim(const JobClaim& claim) {
  return decode<Order>(body_if_successful(send({"POST", "claim", encode(claim)})));
}

void ServiceLink::report(const Report& report) {
  Call call{"POST", "report", encode(report)};
  if (report.kind != Report::Kind::done) call.time_limit = short_call;
  body_if_successful(send(std::move(call)));
}

File ServiceLink::fetch(const Hash& hash) {
  File file = File::in_memory();
  std::exception_ptr failure;
  const auto keep = [&](std::string_view data) {
    try {
      file.write(data);
    } catch (const std::system_error&) {
      failure = std::current_exception();  // It cannot pass through libcurl.
    }
    return !failure;
  };
  Reply reply = send({.path = "files/" + hash, .on_data = keep});
  if (failure) std::rethrow_exception(failure);
  if (reply.status == 404) throw Outdated("the problem has changed");
  body_if_successful(std::move(reply));
  return file;
}

}  // namespace judge::net
