#include <limits>

#include "judge/cli/history.hpp"
#include "judge/net/remote.hpp"
#include "judge/web/http.hpp"

namespace judge::net {
namespace {

constexpr std::int64_t results_on_a_page = 100;

std::string query_for(const HistoryFilter& filter) {
  std::string query;
  if (filter.student) query += "&student=" + web::url_encoded(*filter.student);
  if (filter.problem) query += "&problem=" + web::url_encoded(*filter.problem);
  if (filter.verdict) query += "&verdict=" + code_of(*filter.verdict);
  if (filter.since) query += "&since=" + in_utc(*filter.since);
  if (filter.before) query += "&before=" + std::to_string(*filter.before);
  return query;
}

class RemoteHistory : public cli::History {
 public:
  explicit RemoteHistory(const cli::Arguments& arguments) : remote_(arguments) {}

  std::optional<Record> find(Id id) override {
    return record_from(remote_.get("/submissions/" + std::to_string(id)));
  }

  void list_records(HistoryFilter filter,
                    const std::function<void(const Record&)>& visit) override {
    std::int64_t left = filter.limit.value_or(std::numeric_limits<std::int64_t>::max());
    while (left > 0) {
      const std::int64_t wanted = std::min(left, results_on_a_page);
      const Json page =
          remote_.get("/submissions?limit=" + std::to_string(wanted) + query_for(filter));
      for (const Json& result : page) visit(record_from(result));
      if (std::ssize(page) < wanted) return;
      left -= wanted;
      filter.before = page.back().at("id").get<Id>();
    }
  }

  void list(const HistoryFilter& filter,
            const std::function<void(const Summary&)>& visit) override {
    list_records(filter, [&](const Record& record) {
      const Submission& submission = record.submission;
      const Result result = record.judging ? record.judging->result : Result();
      visit({submission.id, submission.student, submission.problem, submission.source.language,
             submission.submitted_at, record.judging ? std::optional(result.verdict) : std::nullopt,
             result.score, result.time, result.memory, record.stale});
    });
  }

 private:
  Remote remote_;
};

}  // namespace

cli::Exit show_remote_history(Judge& judge, const cli::Arguments& arguments) {
  RemoteHistory history(arguments);
  return cli::print_history(history, judge, arguments);
}

}  // namespace judge::net
