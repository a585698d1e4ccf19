#include "judge/service/overview.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "judge/store/standings.hpp"

namespace judge {
namespace {

constexpr std::int64_t learners_on_a_page = 100;
constexpr std::size_t most_obstacles = 20;

// One for each problem on offer, in order.
std::vector<Footing> footings_in(const Offer& offer, Database& database, Id student) {
  std::vector<Footing> in_order(offer.entries.size());
  for (Footing& footing : footings_of(database, student)) {
    const Offer::Entry* entry = offer.find(footing.problem, footing.in_course);
    if (entry != nullptr) in_order[entry - offer.entries.data()] = std::move(footing);
  }
  return in_order;
}

Json grid_row(const Account& learner, const std::vector<Footing>& footings) {
  Json cells = Json::array();
  int solved = 0;
  for (const Footing& footing : footings) {
    solved += footing.solved_by ? 1 : 0;
    cells.push_back({{"submission",
                      footing.last == 0 ? Json() : Json(footing.solved_by.value_or(footing.last))},
                     {"solved", footing.solved_by.has_value()},
                     {"attempts", footing.standing.attempts},
                     {"best_score", footing.standing.best_score}});
  }
  return {{"student", learner.name},
          {"full_name", learner.full_name},
          {"solved_count", solved},
          {"cells", std::move(cells)}};
}

Json problem_columns(const Offer& offer, Tongue tongue) {
  Json columns = Json::array();
  for (const Offer::Entry& entry : offer.entries) {
    columns.push_back({{"problem", entry.problem.slug}, {"title", entry.problem.title.in(tongue)}});
  }
  return columns;
}

Json progress_by_day(const std::map<std::string, int>& solved_on) {
  Json days = Json::array();
  int so_far = 0;
  for (const auto& [day, count] : solved_on) {
    days.push_back({{"day", day}, {"solved", so_far += count}});
  }
  return days;
}

Json commonest_obstacles(const Offer& offer, Database& database, Tongue tongue) {
  Json mistakes = Json::array();
  for (const Obstacle& obstacle : list_obstacles(database)) {
    const Offer::Entry* entry = offer.find(obstacle.problem, obstacle.in_course);
    if (entry == nullptr || mistakes.size() == most_obstacles) continue;
    mistakes.push_back({{"problem", obstacle.problem},
                        {"title", entry->problem.title.in(tongue)},
                        {"verdict", code_of(obstacle.verdict)},
                        {"mistake", obstacle.category},
                        {"hint", obstacle.hint.in(tongue)},
                        {"learners", obstacle.learners}});
  }
  return mistakes;
}

}  // namespace

Json show_grid(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  const std::shared_ptr<const Offer> offer = caller.service.catalog.offer();
  const auto size = static_cast<int>(fields.number("limit", 1, 200).value_or(learners_on_a_page));
  Json rows = Json::array();
  Json next;
  caller.service.store.read([&](Database& database) {
    for (const Account& learner : list_learners(database, fields.text_or("after"), size + 1)) {
      if (std::ssize(rows) == size) {
        next = rows.back()["student"];
      } else {
        rows.push_back(grid_row(learner, footings_in(*offer, database, learner.id)));
      }
    }
  });
  return {{"columns", problem_columns(*offer, caller.tongue)},
          {"rows", std::move(rows)},
          {"next", next}};
}

Json show_statistics(const Caller& caller, const Fields&) {
  require_teacher(caller);
  const std::shared_ptr<const Offer> offer = caller.service.catalog.offer();
  return caller.service.store.read([&](Database& database) -> Json {
    std::vector<int> solved(offer->entries.size());
    std::vector<int> stuck(offer->entries.size());
    std::map<std::string, int> solved_on;
    const std::vector<Account> learners = list_learners(database);
    for (const Account& learner : learners) {
      std::size_t index = 0;
      for (const Footing& footing : footings_in(*offer, database, learner.id)) {
        if (footing.solved_at) ++solved_on[in_local_time(*footing.solved_at).substr(0, 10)];
        if (footing.last != 0) ++(footing.solved_at ? solved : stuck)[index];
        ++index;
      }
    }
    Json problems = problem_columns(*offer, caller.tongue);
    for (std::size_t index = 0; index < problems.size(); ++index) {
      problems[index].update({{"solved", solved[index]}, {"stuck", stuck[index]}});
    }
    return {{"learners", learners.size()},
            {"problems", std::move(problems)},
            {"progress", progress_by_day(solved_on)},
            {"mistakes", commonest_obstacles(*offer, database, caller.tongue)}};
  });
}

Json show_queue(const Caller& caller, const Fields&) {
  require_teacher(caller);
  Service& service = caller.service;
  auto [counts, running] = service.store.read(
      [](Database& database) { return std::pair(count_jobs(database), running_jobs(database)); });
  Json json = {{"waiting", Json::object()}, {"running", Json::array()}, {"workers", Json::array()}};
  std::map<Id, std::string> claimed_by;
  for (const std::unique_ptr<Workers>& pool : service.workers) {
    for (const WorkerState& worker : pool->states()) {
      for (const Id job : worker.jobs) claimed_by[job] = worker.name;
      json["workers"].push_back({{"name", worker.name},
                                 {"host", worker.host},
                                 {"slots", worker.slots},
                                 {"sandbox", worker.sandbox},
                                 {"languages", worker.languages},
                                 {"speed_percent", std::lround(100 / worker.slowness)}});
    }
  }
  for (const Job& job : running) {
    --counts.at(static_cast<int>(job.kind));
    json["running"].push_back(
        {{"submission", job.submission},
         {"kind", job_kind_names.at(static_cast<int>(job.kind))},
         {"attempt", job.attempt},
         {"worker", claimed_by.contains(job.id) ? claimed_by[job.id] : *job.worker}});
  }
  for (std::size_t kind = 0; kind < counts.size(); ++kind) {
    json["waiting"][job_kind_names.at(kind)] = counts.at(kind);
  }
  json["disk_full"] = !service.has_disk_space();
  json["problem_fault"] = service.catalog.fault();
  return json;
}

}  // namespace judge
