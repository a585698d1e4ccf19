#include "judge/grading/schedule.hpp"

namespace judge {

bool Schedule::is_needless(std::size_t test) const {
  const auto failure = first_failures_.find(lanes_[test]);
  return failure != first_failures_.end() && failure->second < test;
}

std::optional<std::stop_token> Schedule::start(std::size_t test) {
  const std::lock_guard lock(mutex_);
  if (is_needless(test)) return std::nullopt;
  return running_[test].get_token();
}

void Schedule::finish(std::size_t test, bool passed) {
  const std::lock_guard lock(mutex_);
  running_.erase(test);
  if (passed || is_needless(test)) return;
  first_failures_[lanes_[test]] = test;
  for (auto& [other, stop] : running_) {
    if (is_needless(other)) stop.request_stop();
  }
}

bool Schedule::counts(std::size_t test) const {
  const std::lock_guard lock(mutex_);
  return !is_needless(test);
}

}  // namespace judge
