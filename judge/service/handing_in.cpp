#include "judge/service/handing_in.hpp"

#include "judge/service/own_input.hpp"
#include "judge/service/shapes.hpp"
#include "judge/service/submission_views.hpp"
#include "judge/store/idempotency.hpp"

namespace judge {
namespace {

constexpr int most_ungraded_each = 100;
constexpr Bytes most_output_shown = kib(64);

// From `files`, an uploaded `file`, or `source` with a `filename` or a `language`.
Source source_of(const Fields& fields, const Languages& languages) {
  Dialect dialect{fields.text_or("language"), fields.text_or("standard")};
  std::vector<SourceFile> files;
  for (const Fields& file : fields.objects("files")) {
    files.push_back({file.text("name"), file.text_or("text")});
  }
  if (fields.has("file_name")) {
    files.push_back({fields.text("file_name"), fields.text_or("file")});
    if (languages.of_file(files.back().name) != nullptr) dialect.language.clear();
  }
  if (files.empty()) {
    const bool unnamed = !fields.has("filename") && fields.has("language");
    files.push_back({unnamed ? "main" + languages.named(dialect.language).extensions.front()
                             : fields.text("filename"),
                     fields.text("source")});
  }
  return make_source(std::move(files), languages, dialect);
}

Hash hash_of_request(const Submission& submission, bool all_tests) {
  const Source& source = submission.source;
  Words parts = {submission.problem, source.language, source.standard, all_tests ? "all" : ""};
  for (const SourceFile& file : source.files) parts.insert(parts.end(), {file.name, file.bytes});
  return hash_of(parts);
}

std::optional<Id> find_repeat(Database& database, Id student, const std::string& key,
                              const Hash& request) {
  const std::optional<KeyUse> use = find_key_use(database, student, key);
  if (!use) return std::nullopt;
  if (use->request == request) return use->submission;
  throw Refusal(Refusal::conflict, {"This idempotency key was used for another submission.",
                                    "这个幂等键已用于另一次提交。"});
}

void require_room(const Caller& caller, Database& database) {
  require_room_in_queue(caller.service, database, 1);
  if (caller.is_teacher()) return;
  if (count_ungraded_of_student(database, caller.account.id) >= most_ungraded_each) {
    throw Refusal(Refusal::too_many, {"Wait for your earlier submissions to be graded.",
                                      "请等待之前的提交评测完毕。"});
  }
  caller.service.throttles.submissions.spend(caller.account.name);
}

}  // namespace

void require_room_in_queue(const Service& service, Database& database, std::size_t more) {
  if (!service.has_disk_space()) throw NotStored("the disk is nearly full");
  if (has_ungraded(database, static_cast<int>(most_ungraded + 1 - more))) {
    throw Refusal(Refusal::unavailable,
                  {"The queue is full. Try again soon.", "评测队列已满，请稍后再试。"});
  }
}

Json hand_in(const Caller& caller, const Fields& fields) {
  Service& service = caller.service;
  const Id student = caller.account.id;
  const Rights rights(caller);
  const Offer::Entry& entry = rights.problem(fields.text("problem"));
  Submission submission{.student = caller.account.name,
                        .problem = entry.problem.slug,
                        .problem_path = entry.stored_path(),
                        .source = source_of(fields, service.judge.languages()),
                        .submitted_at = now()};
  const bool all_tests = fields.flag("all_tests");
  const std::string key = fields.has("idempotency_key") ? fields.line("idempotency_key", 200) : "";
  const Hash request = hash_of_request(submission, all_tests);
  const std::optional<Id> repeated = service.store.write([&](Database& database) {
    const std::optional<Id> earlier = find_repeat(database, student, key, request);
    if (earlier) return earlier;
    require_room(caller, database);
    submission.id = add_submission(database, submission);
    add_job(database, {.submission = submission.id, .all_tests = all_tests});
    if (!key.empty()) add_key_use(database, student, key, {request, submission.id});
    return earlier;
  });
  if (!repeated) {
    ++service.submissions_accepted;
    service.events.publish({Event::Kind::queued, submission.id, student});
    service.scheduler.wake();
  }
  return service.store.read([&](Database& database) {
    return result_so_far(database, rights.record(database, repeated.value_or(submission.id)));
  });
}

Json run_on_own_input(const Caller& caller, const Fields& fields) {
  Service& service = caller.service;
  Problem problem = Rights(caller).problem(fields.text("problem")).problem;
  const Source source = source_of(fields, service.judge.languages());
  // A browser sends CRLF, and people leave the last newline out.
  std::string input = replace_all(fields.text_or("input"), "\r\n", "\n");
  if (!input.empty() && !input.ends_with('\n')) input += '\n';
  service.throttles.runs.spend(caller.account.name);

  const OnlyOne of_theirs(service.runners, caller.account.id);
  const std::lock_guard admitted(service.own_runs);
  const auto workshop = service.judge.open(std::move(problem));
  const Build build = workshop->compile(source);
  const Trial trial = run_on_input(build, workshop->problem(), workshop->toolchain().slots(),
                                   [&] { return File::in_memory(input); });
  Json json = json_of_run(trial, build.log, most_output_shown);
  json["output_cut"] = trial.outcome.output && trial.outcome.output.size() > most_output_shown;
  return json;
}

}  // namespace judge
