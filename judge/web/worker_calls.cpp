// For `judge worker` of the same version alone, and so no part of the API. The bodies are those of
// judge/queue/messages.hpp.
#include "judge/queue/remote_workers.hpp"
#include "judge/web/site.hpp"

namespace judge::web {
namespace {

constexpr const char* bytes_type = "application/octet-stream";
constexpr Bytes largest_report = mib(64);

RemoteWorkers& workers_of(const Visit& visit) {
  RemoteWorkers* workers = visit.site.service().remote_workers;
  if (workers == nullptr) {
    throw Refusal(Refusal::not_found, {"The service was started without --queue."});
  }
  workers->require_version(visit.request.header("judge-version"));
  return *workers;
}

Response answer_greeting(Visit& visit) {
  RemoteWorkers& workers = workers_of(visit);
  return {200, bytes_type,
          encode(workers.greet(visit.worker, decode<Greeting>(visit.request.body)))};
}

Response answer_claim(Visit& visit) {
  RemoteWorkers& workers = workers_of(visit);
  return {200, bytes_type,
          encode(workers.claim(visit.worker, decode<JobClaim>(visit.request.body)))};
}

Response take_report(Visit& visit) {
  RemoteWorkers& workers = workers_of(visit);
  workers.report(visit.worker, decode<Report>(visit.request.body));
  return {200, bytes_type};
}

Response send_file(Visit& visit) {
  const File file = workers_of(visit).find_file(fs::path(visit.request.path).filename());
  if (!file) throw no_such_thing();
  const auto next = [file, sent = std::int64_t{}]() mutable {
    std::string piece = file.read(sent, kib(16));
    sent += std::ssize(piece);
    return std::optional(std::move(piece));
  };
  return {.type = bytes_type, .stream = next};
}

}  // namespace

void add_worker_calls(Routes& routes) {
  routes.add({{"POST", "/worker/greeting", Audience::workers, answer_greeting},
              {"POST", "/worker/claim", Audience::workers, answer_claim},
              {"POST", "/worker/report", Audience::workers, take_report, largest_report},
              {"GET", "/worker/files/{hash}", Audience::workers, send_file}});
}

}  // namespace judge::web
