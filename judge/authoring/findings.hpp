#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "judge/base/errors.hpp"

namespace judge {

struct Finding {
  Diagnostic diagnostic;
  std::string detail;  ///< What a program printed, or the input concerned.
  bool is_warning = false;
};

/// Gathers all that is wrong with a problem, so that one run reports it. Thread-safe.
class FindingList {
 public:
  void fault(Diagnostic diagnostic, std::string detail = "");
  void warn(Diagnostic diagnostic);

  /// Whether `action` ran to its end. A fault of the problem that it throws is noted instead.
  bool attempt(const std::function<void()>& action);

  /// By file and line, without repeats, and with only the first few of one rule at one place.
  std::vector<Finding> sorted() const;

 private:
  void add(Finding finding);

  mutable std::mutex mutex_;
  std::vector<Finding> all_;
};

}  // namespace judge
