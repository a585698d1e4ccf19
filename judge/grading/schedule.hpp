#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace judge {

/// Which tests still matter. Tests are in lanes, and a failure makes the later ones of its lane
/// needless, so that what counts does not depend on which finished first. Thread-safe.
class Schedule {
 public:
  /// A lane's name for each test.
  explicit Schedule(std::vector<std::string> lanes) : lanes_(std::move(lanes)) {}

  /// Nothing if the test is needless. The token is set off if it becomes so before finish().
  std::optional<std::stop_token> start(std::size_t test);
  void finish(std::size_t test, bool passed);
  bool counts(std::size_t test) const;

 private:
  bool is_needless(std::size_t test) const;

  const std::vector<std::string> lanes_;
  mutable std::mutex mutex_;
  std::map<std::string, std::size_t> first_failures_;
  std::map<std::size_t, std::stop_source> running_;
};

}  // namespace judge
