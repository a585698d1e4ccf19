#include "judge/queue/preparer.hpp"

#include <algorithm>
#include <utility>

namespace judge {
namespace {

// A header costs about as much to build as three compiles save.
constexpr int wishes_worth_a_busy_slot = 3;
constexpr std::size_t most_wishes = 1000;

}  // namespace

Preparer::Preparer(Toolchain& toolchain, std::function<bool()> is_busy, Log log)
    : toolchain_(toolchain),
      is_busy_(std::move(is_busy)),
      log_(std::move(log)),
      chores_{[this] { toolchain_.prepare({}); }},
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Preparer::collect_wishes() {
  const std::lock_guard lock(mutex_);
  for (const std::string& wish : toolchain_.take_wishes()) {
    if (wishes_.size() < most_wishes || wishes_.contains(wish)) ++wishes_[wish];
  }
  has_news_ = !wishes_.empty() || !chores_.empty();
  if (has_news_) changed_.notify_one();
}

void Preparer::do_once(const std::string& name, std::function<void()> chore) {
  const std::lock_guard lock(mutex_);
  if (!asked_.insert(name).second) return;
  chores_.push_back(std::move(chore));
  has_news_ = true;
  changed_.notify_one();
}

std::function<void()> Preparer::next_chore(bool busy) {
  const std::lock_guard lock(mutex_);
  if (!busy && !chores_.empty()) {
    std::function<void()> chore = std::move(chores_.front());
    chores_.erase(chores_.begin());
    return chore;
  }
  const auto most_wanted =
      std::ranges::max_element(wishes_, [](auto& a, auto& b) { return a.second < b.second; });
  if (most_wanted == wishes_.end()) return nullptr;
  if (busy && most_wanted->second < wishes_worth_a_busy_slot) return nullptr;
  return [this, wish = wishes_.extract(most_wanted).key()] { toolchain_.prepare({wish}); };
}

void Preparer::work(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    try {
      if (const std::function<void()> chore = next_chore(is_busy_())) {
        chore();
        continue;
      }
    } catch (const std::exception& error) {
      log_(std::string("could not prepare ahead: ") + error.what());
    }
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return std::exchange(has_news_, false); });
  }
}

}  // namespace judge
