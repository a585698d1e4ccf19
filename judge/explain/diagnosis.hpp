#pragma once

#include <future>
#include <optional>

#include "judge/explain/listing.hpp"
#include "judge/explain/subject.hpp"

namespace judge {

/// Runs a program again to find the line at fault: with sanitizers where its language has them.
class Diagnosis {
 public:
  Diagnosis(const Source& source, const Listing& listing, const Subject& subject)
      : source_(source), listing_(listing), subject_(subject) {}

  /// Starts the slow rebuild beside other work.
  void prepare();

  /// Safe to show whatever the input is.
  std::optional<Fault> fault_on(const TestCase& test, Duration time_limit);

 private:
  const Source& source_;
  const Listing& listing_;
  const Subject& subject_;
  std::shared_future<Build> checked_;
};

}  // namespace judge
