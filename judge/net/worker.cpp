#include "judge/net/worker.hpp"

#include "judge/base/interrupt.hpp"
#include "judge/queue/ticker.hpp"

namespace judge::net {
namespace {

using Word = NatsBroker::Word;

constexpr Duration short_pause = std::chrono::milliseconds(100);
constexpr Duration pause_after_trouble = std::chrono::milliseconds(500);

// Passes on the tests' verdicts a few at a time, so that no test waits for the network.
class Relay {
 public:
  Relay(const JobClaim& claim, ServiceLink& link)
      : thread_(every(short_pause, [this, &claim, &link] {
          const Report report{.claim = claim, .tests = take()};
          try {
            if (!report.tests.empty()) link.report(report);
          } catch (const std::exception&) {
            return;  // The result has them all.
          }
        })) {}

  void add(std::size_t index, Verdict verdict) {
    const std::lock_guard lock(mutex_);
    unsent_.push_back({index, verdict});
  }

  // Gives those not yet sent. The link is free after it.
  std::vector<TestNews> finish() {
    thread_ = {};
    return take();
  }

 private:
  std::vector<TestNews> take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(unsent_, {});
  }

  std::mutex mutex_;
  std::vector<TestNews> unsent_;
  std::jthread thread_;
};

}  // namespace

Worker::Worker(Address address, Host host)
    : address_(std::move(address)),
      host_(std::move(host)),
      broker_(address_.queue, ""),
      contact_({address_.server, address_.token}, host_.greeting, host_.calibrate, host_.log),
      open_slots_(host_.greeting.slots) {
  try {
    broker_.set_token(contact_.posting().broker_token);
    broker_.check();
  } catch (const std::exception&) {
    contact_.take_leave();
    throw;
  }
  while (std::ssize(slots_) < host_.greeting.slots) {
    slots_.emplace_back([this] { fill_slot(leaving_.get_token()); });
  }
}

Worker::~Worker() { leaving_.request_stop(); }

void Worker::run(const std::stop_token& stop) {
  while (rest(short_pause, stop)) {
    contact_.keep_up();
    const std::lock_guard lock(mutex_);
    if (fatal_) std::rethrow_exception(fatal_);
  }
}

void Worker::leave(Duration grace) {
  const auto deadline = std::chrono::steady_clock::now() + grace;
  leaving_.request_stop();
  contact_.take_leave();
  std::unique_lock lock(mutex_);
  slot_closed_.wait_until(lock, deadline, [this] { return open_slots_ == 0; });
  const auto unfinished = held_;
  lock.unlock();
  ServiceLink link(address_.server, address_.token);
  for (const auto& [claim, delivery] : unfinished) {
    try {
      link.report(
          {.claim = claim, .kind = Report::Kind::handed_back, .why = "it was told to stop"});
    } catch (const std::exception&) {
      return;  // The leases will run out.
    }
    // If it was never granted, the next worker still has use for the ticket.
    broker_.say(Word::not_taken, delivery);
  }
}

void Worker::fill_slot(const std::stop_token& stop) {
  ServiceLink link(address_.server, address_.token);
  while (!stop.stop_requested()) {
    const Posting posting = contact_.posting();
    if (!contact_.is_in_touch() || posting.lane.consumer.empty()) {
      rest(short_pause, stop);
      continue;
    }
    try {
      broker_.set_token(posting.broker_token);
      const std::optional<Delivery> delivery = broker_.pull(posting.lane);
      if (delivery) attend(*delivery, posting, link, stop);
      contact_.note_all_well();
    } catch (const std::exception& error) {
      contact_.note_trouble(error.what());
      rest(pause_after_trouble, stop);
    }
  }
  const std::lock_guard lock(mutex_);
  --open_slots_;
  slot_closed_.notify_all();
}

void Worker::attend(const Delivery& delivery, const Posting& posting, ServiceLink& link,
                    const std::stop_token& stop) {
  JobClaim claim{host_.greeting.instance, posting.lane.stream, {}, delivery.count};
  try {
    claim.ticket = decode<Ticket>(delivery.bytes);
  } catch (const BadInput&) {
    return broker_.say(Word::done, delivery);
  }
  // A worker that cannot report must not keep its lease.
  const std::jthread renewer = every(posting.lease / 4, [&] {
    if (contact_.is_in_touch()) broker_.say(Word::still_working, delivery);
  });
  // A job that may have killed a worker runs alone, so that no other is blamed with it again.
  std::shared_lock beside_others(company_, std::defer_lock);
  std::unique_lock alone(company_, std::defer_lock);
  {
    const std::lock_guard in_turn(turnstile_);
    claim.ticket.failures > 0 ? alone.lock() : beside_others.lock();
  }
  if (stop.stop_requested()) return broker_.say(Word::not_taken, delivery);
  try {
    claim_and_do(claim, delivery, link);
  } catch (const std::exception&) {
    broker_.say(Word::not_taken, delivery);
    throw;
  }
}

// Each request can safely be made twice.
template <typename Request>
auto Worker::insist(const Request& request) {
  while (true) {
    try {
      return request();
    } catch (const Unreachable& error) {
      if (!contact_.is_in_touch()) throw;
      contact_.note_trouble(error.what());
      std::this_thread::sleep_for(pause_after_trouble);
    }
  }
}

void Worker::claim_and_do(const JobClaim& claim, const Delivery& delivery, ServiceLink& link) {
  std::unique_lock lock(mutex_);
  const auto let_go = [this, entry = held_.emplace(held_.end(), claim, delivery)](Worker*) {
    const std::lock_guard erasing(mutex_);
    held_.erase(entry);
  };
  const std::unique_ptr<Worker, decltype(let_go)> holding(this, let_go);
  lock.unlock();

  const Order order = insist([&] { return link.claim(claim); });
  if (order.standing == Order::Standing::elsewhere) return;
  if (order.standing == Order::Standing::granted) {
    const Report report = carry_out(order, claim, link);
    insist([&] { link.report(report); });
  }
  broker_.say(Word::done, delivery);
}

Report Worker::carry_out(const Order& order, const JobClaim& claim, ServiceLink& link) {
  using enum Report::Kind;
  Report report{claim, done};
  // All is fetched before the first test ends, so the two never use the link at once.
  Relay relay(claim, link);
  try {
    report.findings = host_.fulfil(
        order, [&](const Hash& hash) { return insist([&] { return link.fetch(hash); }); },
        [&](std::size_t index, Verdict verdict) { relay.add(index, verdict); });
  } catch (const Outdated& error) {
    report = {.claim = claim, .kind = handed_back, .why = error.what()};
  } catch (const std::exception& error) {
    // An interrupt makes runs fail on its way out, and that is not the job's fault.
    {
      const Uninterrupted unless_interrupted;
    }
    host_.log("submission " + std::to_string(order.task.job.submission) + ": " + error.what());
    report = {.claim = claim, .kind = is_host_sound() ? failed : handed_back, .why = error.what()};
  }
  report.tests = relay.finish();
  return report;
}

// A broken machine must leave at once, or it would use up the tries of every job.
bool Worker::is_host_sound() {
  try {
    host_.calibrate();
    return true;
  } catch (const std::exception&) {
    leaving_.request_stop();
    const std::lock_guard lock(mutex_);
    fatal_ = std::current_exception();
    return false;
  }
}

}  // namespace judge::net
