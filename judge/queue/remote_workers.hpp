#pragma once

#include "judge/queue/crew.hpp"

namespace judge {

/// Workers on other machines, as the service sees them. They pull tickets from the broker, and call
/// what is here over HTTP, each under its `account`. A call that is turned down throws BadInput.
/// Thread-safe.
class RemoteWorkers : public Workers {
 public:
  struct Host {
    Toolchain& toolchain;
    std::string name;  ///< Unlike that of any other service at the broker.
    fs::path library;  ///< Holds the kit's folder.
    OpenProblem open;
    std::function<bool()> has_disk_space;
    Log log;
  };

  RemoteWorkers(Scheduler& scheduler, WorkerTerms terms, Host host);

  std::vector<WorkerState> states() const override;

  /// Call before reading anything else that a worker sends.
  void require_version(const std::string& version) const;
  Posting greet(const std::string& account, const Greeting& greeting);
  /// Builds the problem's tests if need be. Either may be called again if its answer is lost.
  Order claim(const std::string& account, const JobClaim& claim);
  void report(const std::string& account, Report report);
  /// An empty File unless it is part of a problem that workers have been given.
  File find_file(const Hash& hash) { return shipping_.find(hash); }

 private:
  Words languages_shared_with(const Greeting& greeting) const;
  Crew* crew_of(const JobClaim& claim);

  Scheduler& scheduler_;
  const WorkerTerms terms_;
  const Host host_;
  const Duration calibration_;
  Shipping shipping_;
  std::vector<Fluency> fluencies_;
  mutable std::mutex mutex_;
  std::map<std::string, Crew> crews_;  // By stream.
};

}  // namespace judge
