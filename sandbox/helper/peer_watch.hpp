#pragma once

#include <algorithm>

#include "sandbox/command.hpp"
#include "sandbox/helper/usage.hpp"
#include "sandbox/pulse.hpp"

namespace sandbox::helper {

/// A run's side of a conversation; see Meeting.
class PeerWatch {
 public:
  /// Adds to `usage.waited_for_core` all the time in which either side was busy. False once the
  /// other has failed and this one has nothing left to do.
  bool goes_on(const Peer& peer, Usage& usage) {
    write_pulse(peer.own_pulse, {.busy = usage.cpu_time + usage.waited_for_core});
    const Pulse pulse = read_pulse(peer.its_pulse);
    peer_busy_ = std::max(peer_busy_, pulse.busy);
    usage.waited_for_core += usage.cpu_time + peer_busy_;
    // One look could catch it waiting for the disk, or between two of its threads.
    constexpr int enough_looks = 4;
    idle_looks_ = pulse.has_failed && !usage.wants_a_core ? idle_looks_ + 1 : 0;
    return idle_looks_ < enough_looks;
  }

 private:
  Duration peer_busy_{};
  int idle_looks_ = 0;
};

}  // namespace sandbox::helper
