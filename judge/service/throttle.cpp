#include "judge/service/throttle.hpp"

#include "judge/service/refusal.hpp"

namespace judge {

void Throttle::spend(const std::string& key, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  if (full_again_at_.size() >= sweep_at_size_) {
    std::erase_if(full_again_at_, [&](const auto& entry) { return entry.second <= now; });
    sweep_at_size_ = 2 * full_again_at_.size() + 1024;
  }
  Clock::time_point& full_at = full_again_at_[key];
  const Clock::time_point later = std::max(full_at, now) + interval_;
  if (later - now > burst_ * interval_) {
    throw Refusal(Refusal::too_many, {"That was too many tries. Wait a little, and try again.",
                                      "操作过于频繁，请稍后再试。"});
  }
  full_at = later;
}

void Throttle::refund(const std::string& key) {
  const std::lock_guard lock(mutex_);
  full_again_at_[key] -= interval_;
}

void Gate::lock() {
  std::unique_lock lock(mutex_);
  if (!freed_.wait_for(lock, std::chrono::seconds(30), [this] { return free_ > 0; })) {
    throw Refusal(Refusal::unavailable,
                  {"The service is busy. Try again soon.", "服务繁忙，请稍后再试。"});
  }
  --free_;
}

void Gate::unlock() {
  const std::lock_guard lock(mutex_);
  ++free_;
  freed_.notify_one();
}

OnlyOne::OnlyOne(Busy& busy, std::int64_t id) : busy_(busy), id_(id) {
  const std::lock_guard lock(busy_.mutex);
  if (busy_.ids.insert(id_).second) return;
  throw Refusal(Refusal::too_many, {"Wait for your last run to end.", "请等待上一次运行结束。"});
}

OnlyOne::~OnlyOne() {
  const std::lock_guard lock(busy_.mutex);
  busy_.ids.erase(id_);
}

}  // namespace judge
