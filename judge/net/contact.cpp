#include "judge/net/contact.hpp"

namespace judge::net {
namespace {

constexpr int most_calibrations = 3;
constexpr Duration between_tries = std::chrono::milliseconds(500);

}  // namespace

Contact::Contact(ServiceLink link, Greeting greeting, std::function<Duration()> calibrate, Log log)
    : link_(std::move(link)),
      greeting_(std::move(greeting)),
      calibrate_(std::move(calibrate)),
      log_(std::move(log)) {
  greet();
}

void Contact::greet() {
  const std::lock_guard one_at_a_time(greeting_mutex_);
  for (int calibrations = 1;; ++calibrations) {
    try {
      Posting posting = link_.greet(greeting_);
      const std::lock_guard lock(mutex_);
      posting_ = std::move(posting);
      heard_at_ = Clock::now();
      return;
    } catch (const BadInput&) {
      if (calibrations == most_calibrations || greeting_.slots == 0) throw;
      greeting_.calibration = std::min(greeting_.calibration, calibrate_());
    }
  }
}

void Contact::keep_up() {
  {
    const std::lock_guard lock(mutex_);
    const bool is_well = troubles_.empty() && !posting_.lane.consumer.empty();
    const Duration usual = posting_.lease / 4;
    if (Clock::now() - tried_at_ < (is_well ? usual : std::min(usual, between_tries))) return;
    tried_at_ = Clock::now();
  }
  try {
    greet();
  } catch (const BadInput&) {
    throw;
  } catch (const std::exception& error) {
    note_trouble(error.what());
  }
}

void Contact::take_leave() {
  std::unique_lock lock(greeting_mutex_);
  greeting_.slots = 0;
  lock.unlock();
  try {
    greet();
  } catch (const std::exception&) {
    return;  // It will notice the silence.
  }
}

Posting Contact::posting() const {
  const std::lock_guard lock(mutex_);
  return posting_;
}

bool Contact::is_in_touch() const {
  const std::lock_guard lock(mutex_);
  return Clock::now() - heard_at_ < posting_.lease;
}

void Contact::note_trouble(const std::string& what) {
  const std::lock_guard lock(mutex_);
  if (troubles_.insert(what).second) log_(what);
}

void Contact::note_all_well() {
  const std::lock_guard lock(mutex_);
  if (troubles_.empty() || heard_at_ < tried_at_) return;
  troubles_.clear();
  log_("taking jobs again");
}

}  // namespace judge::net
