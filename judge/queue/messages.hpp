// What passes between a service and its workers on other machines. Only a Ticket goes through the
// broker; the rest goes over HTTP, where a worker's token is checked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/hash.hpp"
#include "judge/queue/scheduler.hpp"

namespace judge {

/// Names one attempt at a job.
struct Ticket {
  Id job = 0;
  int attempt = 0;
  int failures = 0;

  auto operator<=>(const Ticket&) const = default;
};

struct Fluency {
  std::string language;
  Hash definition;  ///< Of all in its entry that could change a verdict.

  bool operator==(const Fluency&) const = default;
};

/// What a worker says of itself when it starts, and several times in each lease.
struct Greeting {
  std::string instance;  ///< New for each process, so that machines may share an account.
  std::string host;
  int slots = 0;  ///< None once it is leaving.
  std::string sandbox;
  std::vector<Fluency> languages;
  Duration calibration{};
};

/// Where tickets wait at the broker. A consumer's name is never used twice, so that a late
/// acknowledgement cannot land on a newer ticket of the same number.
struct Lane {
  std::string stream;
  std::string consumer;  ///< Empty while the service cannot use the broker.
};

/// The answer to a greeting.
struct Posting {
  Lane lane;
  Words languages;
  Duration lease{};
  std::string broker_token;
};

/// Names one delivery of a ticket to one worker.
struct JobClaim {
  std::string instance;
  std::string stream;
  Ticket ticket;
  int delivery = 0;  ///< From 1, as the broker counts them.
};

/// The answer to a claim.
struct Order {
  enum class Standing {
    granted,
    over,       ///< The ticket is of no more use.
    elsewhere,  ///< A later delivery holds it.
  };

  Standing standing = Standing::over;
  Hash manifest;
  Task task;  ///< Only what perform() reads, and so nobody's name.
};

struct TestNews {
  std::size_t index = 0;
  Verdict verdict = Verdict::accepted;
};

struct Report {
  enum class Kind { under_way, done, failed, handed_back };

  JobClaim claim;
  Kind kind = Kind::under_way;
  std::vector<TestNews> tests;  ///< Since the last report.
  Findings findings;
  std::string why;  ///< It failed or is handed back.
};

/// One version of a problem, as a worker needs it. Paths are the service's, and absolute.
struct Manifest {
  struct Entry {
    enum class Kind { folder, file, link };

    Kind kind = Kind::file;
    std::string path;
    std::string content;  ///< A file's hash, or the path that a link leads to.
  };

  std::string slug;
  std::string start;    ///< For read_problem().
  std::string library;  ///< Holds the kit's folder.
  std::vector<Entry> entries;
  Duration time_limit{};  ///< It may be derived, and all must agree on it.
  Words tests;            ///< See adopt_tests(). Empty if the problem's programs fail.
};

/// For a Ticket, Greeting, Posting, JobClaim, Order, Report or Manifest. Any bytes come through
/// whole.
template <typename Message>
std::string encode(Message message);
/// Throws BadInput.
template <typename Message>
Message decode(std::string_view bytes);

}  // namespace judge
