#include "judge/service/submission_views.hpp"

#include <limits>
#include <utility>

#include "judge/service/line_diff.hpp"

namespace judge {
namespace {

constexpr std::int64_t usual_page = 25;
constexpr std::int64_t largest_page = 200;
constexpr Id any_id = std::numeric_limits<Id>::max();

HistoryFilter history_filter(const Caller& caller, const Rights& rights, const Fields& fields,
                             std::int64_t page) {
  HistoryFilter filter = filter_of(rights.offer(), fields);
  filter.limit = fields.number("limit", 1, largest_page).value_or(page);
  filter.before = fields.number("before", 1, any_id);
  if (filter.student.value_or(caller.account.name) != caller.account.name) require_teacher(caller);
  if (!caller.is_teacher()) filter.student = caller.account.name;
  return filter;
}

Json page_of_history(const Caller& caller, HistoryFilter filter,
                     const std::function<Json(Database&, const Summary&)>& describe_row) {
  Json rows = Json::array();
  Json next;
  const std::int64_t size = (*filter.limit)++;
  caller.service.store.read([&](Database& database) {
    list_history(database, filter, [&](const Summary& row) {
      if (std::ssize(rows) < size) return rows.push_back(describe_row(database, row));
      next = rows.back()["id"];
    });
  });
  return {{"rows", std::move(rows)}, {"next", next}};
}

std::string title_for(const Caller& caller, const Rights& rights, const std::string& slug) {
  const Offer::Entry* entry = rights.offer().find(slug);
  return entry != nullptr && rights.sees(slug) ? entry->problem.title.in(caller.tongue) : slug;
}

std::optional<Id> attempt_before(Database& database, const Submission& submission) {
  std::optional<Id> id;
  list_history(database,
               {.student = submission.student,
                .problem = submission.problem,
                .limit = 1,
                .before = submission.id},
               [&](const Summary& row) { id = row.id; });
  return id;
}

// What a listener has missed of one submission.
std::vector<Event> events_so_far(Database& database, const Record& record) {
  const Id id = record.submission.id;
  if (!record.judging) return {};
  std::vector<Event> events = {{Event::Kind::done, id, 0, record.judging->result.verdict}};
  if (!job_of_submission(database, id)) events.push_back({Event::Kind::settled, id});
  return events;
}

}  // namespace

HistoryFilter filter_of(const Offer& offer, const Fields& fields) {
  HistoryFilter filter;
  if (fields.has("student")) filter.student = trim(fields.text("student"));
  if (fields.has("problem")) {
    const Offer::Entry* entry = offer.find(fields.text("problem"));
    filter.problem = entry != nullptr ? entry->problem.slug : fields.text("problem");
  }
  if (fields.has("verdict")) {
    filter.verdict = parse_verdict(fields.text("verdict"));
    if (!filter.verdict) throw BadInput(std::string("`verdict` is one of ") + verdict_codes + ".");
  }
  if (fields.has("since")) {
    filter.since = parse_moment(fields.text("since"));
    if (!filter.since) throw BadInput("`since` is such as 2027-01-31, 2027-01-31T14:00:00Z or 7d.");
  }
  return filter;
}

Json result_so_far(Database& database, const Record& record) {
  Json json = json_of(record);
  const std::optional<Job> job = job_of_submission(database, record.submission.id);
  if (!record.judging && job && job->worker) json["status"] = "running";
  json["explaining"] = job && job->kind == JobKind::explain;
  return json;
}

Json show_submission(const Caller& caller, const Fields& fields) {
  const Rights rights(caller);
  return caller.service.store.read([&](Database& database) {
    const Record record = rights.record(database, fields.id());
    const Submission& submission = record.submission;
    Json json = result_so_far(database, record);
    const Offer::Entry* entry = rights.offer().find(submission.problem);
    if (!record.judging && entry != nullptr) json["test_count"] = entry->problem.tests.size();
    if (!rights.sees_explanations(submission.problem)) json["explaining"] = false;
    json["editorial_open"] =
        json["verdict"] == "AC" && rights.sees_editorial(submission.problem, true);
    json["title"] = title_for(caller, rights, submission.problem);
    const std::optional<Id> previous = attempt_before(database, submission);
    json["previous"] = previous ? Json(*previous) : Json();
    json["files"] = json_of(submission.source);
    return json;
  });
}

Json list_summaries(const Caller& caller, const Fields& fields) {
  const Rights rights(caller);
  const auto summarise = [&](Database&, const Summary& row) -> Json {
    return {{"id", row.id},
            {"student", row.student},
            {"problem", row.problem},
            {"title", title_for(caller, rights, row.problem)},
            {"language", row.language},
            {"submitted_at", in_utc(row.submitted_at)},
            {"verdict", row.verdict ? Json(code_of(*row.verdict)) : Json()},
            {"score", row.score},
            {"time_ms", in_ms(row.time)},
            {"memory_kib", row.memory.in_kib()},
            {"stale", row.stale}};
  };
  return page_of_history(caller, history_filter(caller, rights, fields, usual_page), summarise);
}

Json list_results(const Caller& caller, const Fields& fields) {
  const Rights rights(caller);
  return page_of_history(caller, history_filter(caller, rights, fields, largest_page / 2),
                         [&](Database& database, const Summary& row) {
                           return result_so_far(database, rights.record(database, row.id));
                         });
}

Json compare_attempts(const Caller& caller, const Fields& fields) {
  const Rights rights(caller);
  const auto [from, to] = caller.service.store.read([&](Database& database) {
    const Submission later = rights.record(database, fields.id()).submission;
    std::optional<Id> other = fields.number("with", 1, any_id);
    if (!other) other = attempt_before(database, later);
    if (!other) throw no_such_thing();
    return std::pair(rights.record(database, *other).submission, later);
  });
  Json lines = Json::array();
  for (const DiffLine& line : diff_sources(from.source, to.source)) {
    lines.push_back({{"change", line.change},
                     {"from_line", line.from_line == 0 ? Json() : Json(line.from_line)},
                     {"to_line", line.to_line == 0 ? Json() : Json(line.to_line)},
                     {"text", line.text}});
  }
  return {{"from", from.id}, {"to", to.id}, {"lines", std::move(lines)}};
}

Watch watch_submissions(const Caller& caller, const Fields& fields) {
  Events::Topic topic;
  if (!caller.is_teacher()) topic.student = caller.account.id;
  if (fields.has("id")) topic.submission = fields.id();
  // Before the store is read, so that nothing falls between the two.
  const auto subscription =
      std::make_shared<Events::Subscription>(caller.service.events, caller.account.id, topic);
  std::vector<Event> missed;
  if (topic.submission) {
    const Rights rights(caller);
    missed = caller.service.store.read([&](Database& database) {
      return events_so_far(database, rights.record(database, *topic.submission));
    });
  }
  // Clients connect again, and so show their token again.
  auto ends_at = std::chrono::steady_clock::now() + std::chrono::minutes(15);
  return [subscription, topic, missed, ends_at]() mutable -> std::optional<std::vector<Event>> {
    if (std::chrono::steady_clock::now() > ends_at) return std::nullopt;
    auto events = missed.empty() ? subscription->next(std::chrono::seconds(10))
                                 : std::optional(std::exchange(missed, {}));
    if (!events || !topic.submission) return events;
    for (const Event& event : *events) {
      if (event.kind == Event::Kind::settled) ends_at = {};
    }
    return events;
  };
}

}  // namespace judge
