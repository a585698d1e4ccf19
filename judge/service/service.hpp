#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "judge/queue/broker.hpp"
#include "judge/queue/preparer.hpp"
#include "judge/queue/workers.hpp"
#include "judge/service/catalog.hpp"
#include "judge/service/judge.hpp"
#include "judge/service/throttle.hpp"

namespace judge {

class RemoteWorkers;

struct ServiceOptions {
  std::vector<fs::path> own_problems;
  bool grades_here = true;
  bool prepares = true;
  std::optional<WorkerTerms> remote;
  Log log = [](const std::string&) {};
};

/// Each lets a whole class through from one address.
struct Throttles {
  // Only failures are counted by these three.
  Throttle guesses_of_name_from_address{10, std::chrono::seconds(30)};
  Throttle guesses_of_name{100, std::chrono::seconds(10)};
  Throttle guesses_from_address{1000, std::chrono::milliseconds(500)};

  Throttle requests{2000, std::chrono::milliseconds(5)};
  Throttle sign_ins{30, std::chrono::seconds(2)};
  Throttle submissions{200, std::chrono::seconds(1)};
  Throttle runs{20, std::chrono::seconds(3)};
};

/// The parts of a running service, which the use cases share. All are thread-safe.
struct Service {
  /// Throws BadInput if another is running on the same data.
  Service(Judge& installation, const ServiceOptions& options);
  ~Service();

  /// Whether there is room to take on more work.
  bool has_disk_space() const;

  Judge& judge;
  const Log log;
  const File only_one;
  SharedStore store;
  Catalog catalog;
  Events events;
  Scheduler scheduler;
  Throttles throttles;
  Gate own_runs;
  OnlyOne::Busy runners;
  /// Makes the first teacher's account, and is of no use once there is one.
  const std::string setup_secret;
  std::atomic<bool> setup_used = false;
  std::atomic<std::int64_t> submissions_accepted = 0;
  std::optional<Preparer> preparer;
  std::vector<std::unique_ptr<Workers>> workers;
  RemoteWorkers* remote_workers = nullptr;  ///< One of them, if there is a broker.
};

}  // namespace judge
