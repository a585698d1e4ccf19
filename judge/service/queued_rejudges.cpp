#include "judge/service/queued_rejudges.hpp"

#include <algorithm>
#include <limits>

#include "judge/service/rejudge.hpp"
#include "judge/service/submission_views.hpp"

namespace judge {
namespace {

constexpr std::size_t most_in_a_rejudge = 20000;

Json json_with_counts(const Rejudge& rejudge) {
  Json json = json_of(rejudge);
  json["total"] = rejudge.items.size();
  json["waiting"] = rejudge.waiting().size();
  json["changed"] =
      std::ranges::count_if(rejudge.items, [](const RejudgeItem& item) { return item.changes(); });
  return json;
}

Rejudge rejudge_in(Database& database, const Fields& fields) {
  std::optional<Rejudge> rejudge = find_rejudge(database, fields.id());
  if (!rejudge) throw no_such_thing();
  return std::move(*rejudge);
}

std::vector<Id> chosen_for_rejudge(const Caller& caller, const Fields& fields) {
  RejudgeChoice choice{filter_of(Rights(caller).offer(), fields)};
  if (const auto id = fields.number("submission", 1, std::numeric_limits<Id>::max())) {
    choice.submissions = {*id};
    choice.filter.before = *id + (*id < std::numeric_limits<Id>::max() ? 1 : 0);
  }
  choice.filter.limit = most_in_a_rejudge + 1;
  choice.only_stale = fields.flag("only_stale");
  // Its own connection, since telling what is stale may take long, and writes.
  const std::unique_ptr<Database> database = caller.service.judge.connect();
  std::size_t matching = 0;
  list_history(*database, choice.filter, [&](const Summary&) { ++matching; });
  if (choice.submissions.empty() && matching > most_in_a_rejudge) {
    throw BadInput("A rejudge may have at most " + count_of(most_in_a_rejudge, "submission") +
                   ". Narrow it by problem or date.");
  }
  return choose_for_rejudge(caller.service.judge, *database, choice);
}

}  // namespace

Json list_open_rejudges(const Caller& caller, const Fields&) {
  require_teacher(caller);
  return caller.service.store.read([](Database& database) {
    Json all = Json::array();
    for (const Id id : open_rejudges(database)) {
      all.push_back(json_with_counts(find_rejudge(database, id).value()));
      all.back().erase("submissions");
    }
    return all;
  });
}

Json queue_rejudge(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  const std::vector<Id> chosen = chosen_for_rejudge(caller, fields);
  if (chosen.empty()) {
    throw Refusal(Refusal::invalid,
                  {"No graded submission matches.", "没有符合条件的已评测提交。"});
  }
  const Rejudge rejudge = caller.service.store.write([&](Database& database) {
    const Id id = open_rejudge(database, chosen);
    for (const Id submission : chosen) {
      add_job(database, {.kind = JobKind::rejudge, .submission = submission, .rejudge = id});
    }
    return find_rejudge(database, id).value();
  });
  caller.service.scheduler.wake();
  return json_with_counts(rejudge);
}

Json preview_rejudge(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  return json_with_counts(
      caller.service.store.read([&](Database& database) { return rejudge_in(database, fields); }));
}

Json accept_rejudge(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  const Rejudge rejudge = caller.service.store.write([&](Database& database) {
    Rejudge applied = apply_rejudge(database, rejudge_in(database, fields).id);
    for (const RejudgeItem& item : applied.items) {
      if (!item.applies() || item.after->verdict == Verdict::accepted) continue;
      add_job(database, {.kind = JobKind::explain, .submission = item.submission});
    }
    return applied;
  });
  caller.service.scheduler.wake();
  return json_with_counts(rejudge);
}

Json abandon_rejudge(const Caller& caller, const Fields& fields) {
  require_teacher(caller);
  const Rejudge rejudge = caller.service.store.write([&](Database& database) {
    remove_jobs_of_rejudge(database, fields.id());
    return discard_rejudge(database, rejudge_in(database, fields).id);
  });
  caller.service.scheduler.wake();
  return json_with_counts(rejudge);
}

}  // namespace judge
