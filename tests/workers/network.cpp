#include "tests/workers/network.hpp"

#include <sched.h>

#include "tests/serving/served.hpp"

namespace judge::testing {
namespace {

void run_ip(const std::string& arguments, const Words& wrapper = {}) {
  const Ended ended = run_process({wrapper + split_words("ip " + arguments)});
  if (ended.status != 0) throw std::runtime_error("ip " + arguments + ": " + ended.errors);
}

}  // namespace

PrivateNetwork::PrivateNetwork() {
  if (::unshare(CLONE_NEWNET) < 0) return;
  far_end_.emplace(Launch{{"unshare", "--net", "sh", "-c", "echo ready; exec sleep 1d"}});
  wait_until([&] { return !far_end_->output_so_far().empty(); });
  run_ip("link set lo up");
  run_ip("address add " + address() + "/32 dev lo");
  run_ip("link add name near type veth peer name far netns " + std::to_string(far_end_->id()));
  run_ip("address add 192.0.2.1/30 dev near");
  set_cable(true);
  for (const char* step :
       {"address add 192.0.2.2/30 dev far", "link set far up", "route add default via 192.0.2.1"}) {
    run_ip(step, far_away());
  }
}

PrivateNetwork::~PrivateNetwork() {
  if (exists()) ::setns(home_.descriptor(), CLONE_NEWNET);
}

Words PrivateNetwork::far_away() const {
  if (!exists()) return {};
  return {"nsenter", "--net", "--target", std::to_string(far_end_->id())};
}

void PrivateNetwork::set_cable(bool plugged_in) const {
  run_ip(plugged_in ? "link set near up" : "link set near down");
}

}  // namespace judge::testing
