#include "judge/queue/scheduler.hpp"

#include <format>

#include "judge/store/explanations.hpp"
#include "judge/store/rejudges.hpp"
#include "judge/store/seeds.hpp"

namespace judge {
namespace {

bool needs_explaining(const Job& job, const Findings& findings) {
  return job.kind == JobKind::grade && findings.result->verdict != Verdict::accepted &&
         findings.result->verdict != Verdict::judge_error;
}

void record_findings(Database& database, const Task& task, const Findings& findings) {
  const Job& job = task.job;
  if (job.kind == JobKind::grade) add_judging(database, job.submission, findings.result.value());
  if (job.kind == JobKind::rejudge) {
    propose_judging(database, job.rejudge.value(), job.submission, findings.result.value());
  }
  if (findings.explanation) {
    add_explanation(database, task.record.judging.value().id, *findings.explanation);
  }
  if (needs_explaining(job, findings)) {
    add_job(database, {.kind = JobKind::explain, .submission = job.submission});
  }
}

Findings defeat(const Job& job, const std::string& why) {
  if (job.kind == JobKind::explain) return {};
  return {Result{.fault = "grading failed " + count_of(job.attempt, "time"), .fault_detail = why}};
}

}  // namespace

Scheduler::Scheduler(SharedStore& store, Events& events, Log log)
    : store_(store), events_(events), log_(std::move(log)) {
  for (const Job& job : store_.read(running_jobs)) {
    give_up({job}, "the service ended while it ran", false);
  }
}

void Scheduler::add_capacity(int places) {
  capacity_ += places;
  wake();
}

void Scheduler::wake() {
  const std::lock_guard lock(mutex_);
  ++wakings_;
  woken_.notify_all();
}

std::uint64_t Scheduler::wakings() {
  const std::lock_guard lock(mutex_);
  return wakings_;
}

void Scheduler::await_waking(std::uint64_t seen, const std::stop_token& stop, Duration patience) {
  std::unique_lock lock(mutex_);
  woken_.wait_for(lock, stop, patience, [&] { return wakings_ != seen; });
}

std::vector<Task> Scheduler::start(const std::string& worker,
                                   const std::function<std::vector<Job>(Database&)>& choose) {
  if (store_.read(choose).empty()) return {};
  std::vector<Task> tasks = store_.write([&](Database& database) {
    std::vector<Task> started;
    for (Job& job : choose(database)) {
      start_job(database, job, worker);
      started.push_back(
          {job, find_record(database, job.submission).value(), current_seed(database)});
    }
    return started;
  });
  for (const Task& task : tasks) {
    if (task.job.kind == JobKind::grade) announce(task.job, Event::Kind::running);
  }
  return tasks;
}

std::optional<Task> Scheduler::try_take(const std::string& worker) {
  std::vector<Task> tasks = start(worker, [&](Database& database) {
    const int running = count_jobs_of_worker(database, worker);
    const bool last_place = running > 0 && running + 1 >= capacity_;
    const auto job = next_job(database, last_place ? Eligible::newcomers : Eligible::any);
    return job ? std::vector{*job} : std::vector<Job>();
  });
  return tasks.empty() ? std::nullopt : std::optional(std::move(tasks.front()));
}

std::vector<Task> Scheduler::take_several(const std::string& holder, const Ability& ability,
                                          int most) {
  return start(holder, [&](Database& database) { return next_jobs(database, ability, most); });
}

std::optional<Task> Scheduler::take(const std::string& worker, const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    const std::uint64_t seen = wakings();
    std::chrono::seconds pause = std::chrono::hours(1);
    try {
      if (std::optional<Task> task = try_take(worker)) return task;
    } catch (const std::exception& error) {
      log_(std::string("no job can be started: ") + error.what());
      pause = std::chrono::seconds(1);
    }
    await_waking(seen, stop, pause);
  }
  return std::nullopt;
}

void Scheduler::announce(const Job& job, Event::Kind kind, std::optional<Verdict> verdict) {
  events_.publish({kind, job.submission, job.student, verdict});
}

void Scheduler::report_test(const Task& task, std::size_t index, Verdict verdict) {
  if (task.job.kind != JobKind::grade) return;
  events_.publish({Event::Kind::test, task.job.submission, task.job.student, verdict, index});
}

bool Scheduler::finish(const Task& task, Findings findings) {
  const Job& job = task.job;
  if (findings.result) findings.result->graded_by = job.worker.value_or("");
  const bool held = store_.write([&](Database& database) {
    if (!remove_job(database, job)) return false;
    record_findings(database, task, findings);
    return true;
  });
  if (held && job.kind == JobKind::grade) {
    announce(job, Event::Kind::done, findings.result->verdict);
  }
  if (held && job.kind != JobKind::rejudge && !needs_explaining(job, findings)) {
    announce(job, Event::Kind::settled);
  }
  wake();
  return held;
}

void Scheduler::give_up(const Task& task, const std::string& why, bool counts) {
  Job job = task.job;
  job.failures += counts ? 1 : 0;
  log_(std::format("attempt {} to {} submission {} failed: {}", job.attempt,
                   job_kind_names.at(static_cast<int>(job.kind)), job.submission, why));
  if (job.failures >= most_failures || job.attempt >= most_attempts) {
    finish(task, defeat(job, why));
    return;
  }
  const bool held = store_.write([&](Database& database) { return return_job(database, job); });
  if (held && job.kind == JobKind::grade) announce(job, Event::Kind::queued);
  wake();
}

}  // namespace judge
