#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>

#include "sandbox/command.hpp"
#include "sandbox/policy.hpp"

namespace sandbox {

/// One warm sandbox: a helper process that runs commands one at a time. For one thread at a time,
/// except hang_up() and wait_for_helper(). After an exception, discard the slot.
class Slot {
 public:
  /// Returns at once; the helper sets itself up meanwhile.
  Slot(const std::filesystem::path& helper, const Policy& policy);
  /// Returns when the helper and all that it made have gone.
  ~Slot();

  const Protections& protections();

  /// Whatever the command does is an outcome; only a failure of the sandbox throws.
  Outcome run(Command command, const std::stop_token& stop = {});

  /// Tells the helper to kill its command, clean up and exit.
  void hang_up() const;
  void wait_for_helper() const;

 private:
  struct Helper;

  File socket_;
  std::unique_ptr<Helper> helper_;
  std::optional<Protections> protections_;
};

}  // namespace sandbox
