// A real broker and real workers, around a real service.
#pragma once

#include <list>

#include "tests/serving/served.hpp"

namespace judge::testing {

class NatsServer {
 public:
  static constexpr const char* token = "broker-token";

  explicit NatsServer(std::string host = "127.0.0.1") : host_(std::move(host)) {}

  /// After the first time, on the same port. `configuration` is a file that gives the token itself.
  void start(const fs::path& configuration = {});
  /// With SIGKILL, and its store goes too.
  void destroy();
  pid_t process() const { return child_->id(); }

  std::string url;

 private:
  const std::string host_;
  std::optional<TemporaryFolder> store_;
  std::optional<Child> child_;
};

/// A `judge worker` with no problems, no data, and a cache that the service does not share.
struct FarmHand {
  void start();
  /// Until it has said that it is grading.
  void await_start();

  std::string name;
  Installation here;
  Words arguments;
  Words wrapper;
  std::map<std::string, std::string> environment;
  std::optional<Child> child;
};

class Farm {
 public:
  /// Broker and service listen at `host`.
  explicit Farm(const std::string& host = "127.0.0.1");

  /// Starts the broker too, unless it has been. With no `arguments`, all grading is left to
  /// workers.
  void start_service(const Words& arguments = {"--slots", "0"});

  /// With an account of its own, and not yet started.
  FarmHand& prepare_worker(const std::string& name, int slots = 1);
  FarmHand& add_worker(const std::string& name, int slots = 1);

  /// The name of the worker that has it now, or "".
  std::string holder_of(const std::string& submission_path);
  Words worker_names();

  std::string lease = "20s";
  NatsServer broker;
  Served served;
  std::optional<Person> teacher;

 private:
  std::list<FarmHand> workers_;
};

}  // namespace judge::testing
