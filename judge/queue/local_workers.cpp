#include "judge/queue/local_workers.hpp"

#include "judge/base/interrupt.hpp"
#include "judge/queue/ticker.hpp"

namespace judge {
namespace {

bool rest_a_moment(const std::stop_token& stop) { return rest(std::chrono::seconds(1), stop); }

// Work that has been done is not thrown away because the disk is full for now.
void keep_trying(const std::stop_token& stop, const std::function<void()>& report) {
  do {
    try {
      return report();
    } catch (const NotStored&) {
      continue;
    }
  } while (rest_a_moment(stop));
}

}  // namespace

LocalWorkers::LocalWorkers(Scheduler& scheduler, sandbox::Slots& slots, Host host)
    : scheduler_(scheduler),
      host_(std::move(host)),
      state_{"local", slots.size(), describe_sandbox(slots.protections())} {
  slots.warm_up(slots.size());
  // The one beyond the slots keeps them busy while another waits for the disk.
  scheduler_.add_capacity(state_.slots + 1);
  while (std::ssize(threads_) <= state_.slots) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

LocalWorkers::~LocalWorkers() {
  for (std::jthread& thread : threads_) thread.request_stop();
  threads_.clear();
  scheduler_.add_capacity(-state_.slots - 1);
}

void LocalWorkers::work(const std::stop_token& stop) {
  while (const std::optional<Task> task = scheduler_.take(state_.name, stop)) {
    try {
      attempt(*task, stop);
    } catch (const std::exception& error) {
      // An interrupt makes runs fail on its way out, and that is not the job's fault.
      {
        const Uninterrupted unless_interrupted;
      }
      const bool counts = host_.has_disk_space();
      while (rest_a_moment(stop) && !host_.has_disk_space()) continue;
      keep_trying(stop, [&] { scheduler_.give_up(*task, error.what(), counts); });
    }
    host_.after_job();
  }
}

void LocalWorkers::attempt(const Task& task, const std::stop_token& stop) {
  const std::unique_ptr<Workshop> workshop = host_.open(task.record.submission);
  const Findings findings = perform(task, *workshop, [&](std::size_t index, Verdict verdict) {
    scheduler_.report_test(task, index, verdict);
  });
  keep_trying(stop, [&] { scheduler_.finish(task, findings); });
}

}  // namespace judge
