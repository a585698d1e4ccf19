#include "judge/queue/crew.hpp"

#include <format>

#include "judge/queue/ticker.hpp"

namespace judge {
namespace {

// The store's name for whoever has a job that went to the broker.
constexpr const char* broker_as_holder = "queue";
constexpr std::chrono::milliseconds between_checks{500};

}  // namespace

Crew::Crew(std::string stream, Words languages, Scheduler& scheduler, Broker& broker,
           Duration lease, Log log)
    : scheduler_(scheduler),
      broker_(broker),
      lease_(lease),
      log_(std::move(log)),
      lane_{std::move(stream)},
      ability_{std::move(languages)},
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

Lane Crew::greet(const std::string& instance, WorkerState state) {
  const std::lock_guard lock(mutex_);
  Member& member = members_[instance];
  if (!member.state.name.empty() && member.state.name != state.name) {
    throw BadInput("another account's worker has this id");
  }
  if (state.slots > member.state.slots) scheduler_.wake();
  member = {std::move(state), Clock::now()};
  return lane_;
}

std::vector<WorkerState> Crew::states() const {
  const std::lock_guard lock(mutex_);
  std::map<std::string, std::vector<Id>> jobs;
  for (const auto& [ticket, handout] : handouts_) jobs[handout.instance].push_back(ticket.job);
  std::vector<WorkerState> states;
  for (const auto& [instance, member] : members_) {
    if (member.state.slots == 0 && !jobs.contains(instance)) continue;
    states.emplace_back(member.state).jobs = jobs[instance];
  }
  return states;
}

std::pair<Order::Standing, std::optional<Task>> Crew::claim(const std::string& account,
                                                            const JobClaim& claim) {
  using enum Order::Standing;
  std::unique_lock lock(mutex_);
  const auto found = handouts_.find(claim.ticket);
  if (found == handouts_.end()) return {over, {}};
  const auto member = members_.find(claim.instance);
  if (member == members_.end() || member->second.state.name != account) {
    throw BadInput("this worker has not greeted the service lately");
  }
  Handout& handout = found->second;
  if (handout.instance.empty()) {
    handout.instance = claim.instance;
    handout.delivery = claim.delivery;
    handout.task.job.worker = account;
  }
  if (claim.delivery <= handout.delivery) {
    const bool is_holder = claim.delivery == handout.delivery && claim.instance == handout.instance;
    return is_holder ? std::pair(granted, std::optional(handout.task))
                     : std::pair(elsewhere, std::optional<Task>());
  }
  const Task lost = handout.task;
  lock.unlock();
  scheduler_.give_up(lost, "the lease of " + *lost.job.worker + " ran out");
  release(claim.ticket);
  return {over, {}};
}

bool Crew::equip(const Task& task, const JobClaim& claim,
                 std::shared_ptr<const Shipment> shipment) {
  const std::lock_guard lock(mutex_);
  for (const std::string& language : shipment->languages) {
    if (has(ability_.languages, language)) continue;
    const std::string& problem = task.record.submission.problem;
    if (!has(ability_.shunned_problems, problem)) ability_.shunned_problems.push_back(problem);
    return false;
  }
  if (const auto found = handouts_.find(claim.ticket); found != handouts_.end()) {
    found->second.shipment = std::move(shipment);
  }
  return true;
}

std::optional<Task> Crew::task_of(const std::string& account, const JobClaim& claim) const {
  const std::lock_guard lock(mutex_);
  const auto found = handouts_.find(claim.ticket);
  if (found == handouts_.end()) return std::nullopt;
  const auto& [task, instance, delivery, shipment] = found->second;
  const bool holds = !instance.empty() && instance == claim.instance &&
                     delivery == claim.delivery && task.job.worker == account;
  return holds ? std::optional(task) : std::nullopt;
}

void Crew::release(const Ticket& ticket) {
  std::unique_lock lock(mutex_);
  handouts_.erase(ticket);
  lock.unlock();
  scheduler_.wake();
}

int Crew::slots() const {
  int count = 0;
  for (const auto& [instance, member] : members_) count += member.state.slots;
  return count;
}

void Crew::take_back(const std::string& why, bool counts,
                     const std::function<bool(const Handout&)>& is_due) {
  std::map<Ticket, Task> due;
  std::unique_lock lock(mutex_);
  for (const auto& [ticket, handout] : handouts_) {
    if (is_due(handout)) due.emplace(ticket, handout.task);
  }
  lock.unlock();
  for (const auto& [ticket, task] : due) {
    scheduler_.give_up(task, why, counts);
    release(ticket);
  }
}

void Crew::open_lane() {
  take_back("the broker lost it", false, [](const Handout&) { return true; });
  const Lane lane{lane_.stream, random_secret()};
  broker_.open(lane, lease_);
  const std::lock_guard lock(mutex_);
  lane_.consumer = lane.consumer;
}

// A ticket is acknowledged only after its release, so the broker never rightly has fewer.
void Crew::check_lane() {
  const std::size_t count = broker_.count(lane_);
  const std::lock_guard lock(mutex_);
  if (count < handouts_.size()) throw std::runtime_error("the broker has lost tickets");
}

// The broker redelivers only to a worker who asks. With none left, the jobs must come back here.
void Crew::call_roll() {
  std::unique_lock lock(mutex_);
  std::erase_if(members_, [&](const auto& entry) {
    const auto& [state, heard_at] = entry.second;
    const bool is_gone = Clock::now() - heard_at > lease_;
    if (is_gone && state.slots > 0)
      log_(std::format("{} on {} has gone silent", state.name, state.host));
    return is_gone;
  });
  if (slots() > 0) return;
  ability_.shunned_problems.clear();
  lock.unlock();
  take_back("no worker is left", false, [](const Handout& each) { return each.instance.empty(); });
  take_back("its worker has gone silent", true, [&](const Handout& each) {
    return !each.instance.empty() && !members_.contains(each.instance);
  });
}

void Crew::publish() {
  std::unique_lock lock(mutex_);
  const int room = slots() - static_cast<int>(handouts_.size());
  if (room <= 0) return;
  const Ability ability = ability_;
  lock.unlock();
  std::vector<Task> tasks = scheduler_.take_several(broker_as_holder, ability, room);
  std::vector<Ticket> tickets;
  lock.lock();
  for (Task& task : tasks) {
    tickets.push_back({task.job.id, task.job.attempt, task.job.failures});
    handouts_[tickets.back()].task = std::move(task);
  }
  lock.unlock();
  if (!tickets.empty()) broker_.publish(lane_, tickets);
}

void Crew::work(const std::stop_token& stop) {
  Clock::time_point checked_at;
  std::string trouble;
  while (!stop.stop_requested()) {
    const std::uint64_t seen = scheduler_.wakings();
    try {
      if (Clock::now() - checked_at >= between_checks) {
        checked_at = Clock::now();
        call_roll();
        lane_.consumer.empty() ? open_lane() : check_lane();
        if (!std::exchange(trouble, "").empty()) log_("workers get jobs again");
      }
      if (!lane_.consumer.empty()) publish();
      scheduler_.await_waking(seen, stop, between_checks);
      continue;
    } catch (const NotStored& error) {
      log_(std::string("no job can be started: ") + error.what());
    } catch (const std::exception& error) {
      if (std::exchange(trouble, error.what()).empty()) log_("workers get no jobs: " + trouble);
      const std::lock_guard lock(mutex_);
      lane_.consumer.clear();
    }
    rest(between_checks, stop);
  }
}

}  // namespace judge
