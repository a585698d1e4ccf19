// The service's side of getting a problem to a worker; depot.hpp is the worker's.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

#include "judge/queue/inventory.hpp"
#include "judge/queue/workers.hpp"

namespace judge {

/// One version of a problem, whose files can be had by their hashes.
struct Shipment {
  /// With neither, it is a test in the cache.
  struct Origin {
    std::optional<std::string> bytes;
    fs::path path;
  };

  Hash manifest;
  Words languages;
  std::map<Hash, Origin> files;

  std::string secret;
  std::vector<fs::path> watched;
  Hash stamps;  ///< Of `watched`, when it was packed.
  /// A file of it has gone, or its tests could not be built.
  mutable std::atomic<bool> is_lacking = false;
};

/// Thread-safe.
class Shipping {
 public:
  /// `library` holds the kit's folder.
  Shipping(Toolchain& toolchain, const fs::path& library, OpenProblem open);

  /// Packs it again, and builds its tests, if it has changed. Its files are on offer while it is
  /// kept, or is the problem's latest.
  std::shared_ptr<const Shipment> shipment_for(const Task& task);
  /// An empty File unless a shipment on offer has it.
  File find(const Hash& hash);

 private:
  struct Dock {
    std::mutex mutex;
    std::shared_ptr<const Shipment> latest;
  };

  std::shared_ptr<const Shipment> pack(const Task& task);

  Toolchain& toolchain_;
  const fs::path library_;
  const OpenProblem open_;
  std::mutex mutex_;
  std::map<Words, Dock> docks_;
  std::vector<std::weak_ptr<const Shipment>> on_offer_;  // Newest first.
};

}  // namespace judge
