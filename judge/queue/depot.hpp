// A worker's side of getting a problem from the service; shipping.hpp is the service's.
#pragma once

#include "judge/queue/messages.hpp"
#include "judge/queue/workers.hpp"

namespace judge {

/// The service no longer has a file that it listed. The next attempt gets the newer problem.
struct Outdated : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What the service gives for that hash, which is yet to be checked.
using Fetch = std::function<File(const Hash&)>;

/// Does the task on the problem that the order names. What the cache lacks of the problem is
/// fetched, checked and kept. Throws Outdated, what `fetch` does, and for a fault of the host.
Findings fulfil(const Order& order, Toolchain& toolchain, const Fetch& fetch,
                const OnTest& on_test);

}  // namespace judge
