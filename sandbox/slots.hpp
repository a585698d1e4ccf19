#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

#include "sandbox/slot.hpp"

namespace sandbox {

/// A pool of slots, started as they are needed. Thread-safe.
class Slots {
 public:
  Slots(std::filesystem::path helper, Policy policy, int size);
  ~Slots();

  int size() const { return size_; }
  const Policy& policy() const { return policy_; }
  Protections protections();

  /// Starts up to `count` slots ahead of need.
  void warm_up(int count);

  /// Waits for a free slot. A slot that fails is replaced, and the command tried once more.
  Outcome run(const Command& command, const std::stop_token& stop = {});

  /// Lends a slot and a partner for it, and tries once more as run() does. Partners come from a
  /// pool of their own, as large as this one, so whoever has a slot never waits for its partner.
  void with_pair(const std::function<void(Slot& slot, Slot& partner)>& use);

  /// Kills every command and waits until nothing is left. Later runs throw.
  void shut_down();

 private:
  template <typename Use>
  auto with_slot(Use use);
  template <typename Use>
  auto with_two_tries(Use use);
  void start_slot();
  void discard_idle();

  const std::filesystem::path helper_;
  const Policy policy_;
  const int size_;
  std::mutex mutex_;
  std::condition_variable freed_;
  std::vector<std::unique_ptr<Slot>> all_;
  std::vector<Slot*> idle_;
  std::unique_ptr<Slots> partners_;
  bool closed_ = false;
};

/// How many programs can run at once without sharing a core, which would blur their times.
int physical_cores();

}  // namespace sandbox
