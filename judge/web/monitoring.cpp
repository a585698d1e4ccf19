// Open to all, since they tell nothing about any person or problem.
#include <format>

#include "judge/web/site.hpp"

namespace judge::web {
namespace {

Response report_health(Visit& visit) {
  Service& service = visit.site.service();
  service.store.read(running_jobs);
  const bool has_space = service.has_disk_space();
  return {has_space ? 200 : 503, "text/plain", has_space ? "ok\n" : "the disk is full\n"};
}

Response report_metrics(Visit& visit) {
  Service& service = visit.site.service();
  std::string text;
  std::string name;
  const auto begin = [&](const char* metric, const char* help) {
    name = std::string("judge_") + metric;
    text += std::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge");
  };
  const auto add = [&](std::int64_t value, const std::string& labels = "") {
    text += std::format("{}{} {}\n", name, labels, value);
  };
  begin("jobs", "Jobs that are waiting or running.");
  const std::array<int, 3> jobs = service.store.read(count_jobs);
  for (std::size_t kind = 0; kind < jobs.size(); ++kind) {
    add(jobs.at(kind), std::format("{{kind=\"{}\"}}", job_kind_names.at(kind)));
  }
  begin("jobs_running", "Jobs that a worker holds.");
  add(std::ssize(service.store.read(running_jobs)));
  begin("submissions_total", "Submissions acknowledged since the start.");
  add(service.submissions_accepted);
  begin("event_streams", "Event streams that are open.");
  add(static_cast<std::int64_t>(service.events.subscriptions()));
  begin("disk_full", "Whether new work is refused for lack of space.");
  add(service.has_disk_space() ? 0 : 1);
  begin("http_responses_total", "Responses since the start.");
  for (int hundreds = 2; hundreds <= 5; ++hundreds) {
    add(visit.site.responses(hundreds), std::format("{{status=\"{}xx\"}}", hundreds));
  }
  return {200, "text/plain; version=0.0.4", text};
}

}  // namespace

void add_monitoring(Routes& routes) {
  routes.add({{"GET", "/healthz", Audience::anyone, report_health},
              {"GET", "/metrics", Audience::anyone, report_metrics}});
}

}  // namespace judge::web
