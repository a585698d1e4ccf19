#include "sandbox/slots.hpp"

#include <sched.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

namespace sandbox {

Slots::Slots(std::filesystem::path helper, Policy policy, int size)
    : helper_(std::move(helper)), policy_(std::move(policy)), size_(size) {}

Slots::~Slots() { shut_down(); }

void Slots::start_slot() {
  if (closed_) throw std::runtime_error("the sandbox has been shut down");
  all_.push_back(std::make_unique<Slot>(helper_, policy_));
  // The newest is the least ready, so it is taken last.
  idle_.insert(idle_.begin(), all_.back().get());
}

void Slots::warm_up(int count) {
  const std::lock_guard lock(mutex_);
  while (static_cast<int>(all_.size()) < std::min(count, size_)) start_slot();
}

template <typename Use>
auto Slots::with_slot(Use use) {
  std::unique_lock lock(mutex_);
  freed_.wait(lock, [this] { return !idle_.empty() || static_cast<int>(all_.size()) < size_; });
  try {
    if (idle_.empty()) start_slot();
  } catch (...) {
    freed_.notify_one();
    throw;
  }
  Slot* slot = idle_.back();
  idle_.pop_back();
  lock.unlock();
  try {
    auto result = use(*slot);
    lock.lock();
    idle_.push_back(slot);
    freed_.notify_one();
    return result;
  } catch (...) {
    lock.lock();
    std::erase_if(all_, [&](const auto& owned) { return owned.get() == slot; });
    freed_.notify_one();
    throw;
  }
}

Protections Slots::protections() {
  return with_slot([](Slot& slot) { return slot.protections(); });
}

void Slots::discard_idle() {
  const std::lock_guard lock(mutex_);
  for (const Slot* slot : std::exchange(idle_, {})) {
    std::erase_if(all_, [&](const auto& owned) { return owned.get() == slot; });
  }
  if (partners_) partners_->discard_idle();
  freed_.notify_all();
}

template <typename Use>
auto Slots::with_two_tries(Use use) {
  try {
    return with_slot(use);
  } catch (const std::runtime_error&) {
    // Whatever broke that slot may have broken the idle ones too.
    discard_idle();
  }
  return with_slot(use);
}

Outcome Slots::run(const Command& command, const std::stop_token& stop) {
  return with_two_tries([&](Slot& slot) { return slot.run(command, stop); });
}

void Slots::with_pair(const std::function<void(Slot&, Slot&)>& use) {
  if (const std::lock_guard lock(mutex_); !partners_ && !closed_) {
    partners_ = std::make_unique<Slots>(helper_, policy_, size_);
  }
  with_two_tries([&](Slot& slot) {
    if (!partners_) throw std::runtime_error("the sandbox has been shut down");
    return partners_->with_slot([&](Slot& partner) {
      use(slot, partner);
      return true;
    });
  });
}

void Slots::shut_down() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  for (const auto& slot : all_) slot->hang_up();
  if (partners_) partners_->shut_down();
  for (const auto& slot : all_) slot->wait_for_helper();
}

int physical_cores() {
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) < 0) return 1;
  std::set<std::string> cores;
  for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
    if (!CPU_ISSET(cpu, &allowed)) continue;
    const std::string name = "/sys/devices/system/cpu/cpu" + std::to_string(cpu);
    cores.insert(read_kernel_file(name + "/topology/thread_siblings_list").value_or(name));
  }
  return static_cast<int>(cores.size());
}

}  // namespace sandbox
