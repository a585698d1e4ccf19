#include "sandbox/helper/cgroup.hpp"

#include <unistd.h>

#include <utility>

namespace sandbox::helper {
namespace {

std::int64_t counter_in(const File& file, std::string_view label) {
  char text[4096];
  return number_after({text, file.read_at(0, text, sizeof text)}, label).value_or(0);
}

}  // namespace

Cgroup::Cgroup(const CgroupHome& home) : version_(home.version), folder_(home.path) {
  const auto path = [&](const char* in_v1, const char* in_v2) {
    return folder_.path() + "/" + (version_ == 1 ? in_v1 : in_v2);
  };
  // In version 1, moving one thread through `tasks` avoids a lock that can take 20 ms.
  members_ = File::open(path("tasks", "cgroup.procs"), O_WRONLY);
  limit_file_ = File::open(path("memory.limit_in_bytes", "memory.max"), O_WRONLY);
  events_ = File::open(path("memory.oom_control", "memory.events"));
  statistics_ = File::open(path("memory.stat", "memory.stat"));
  // Absent where the kernel does not account for swap.
  const File swap(
      ::open(path("memory.memsw.limit_in_bytes", "memory.swap.max").c_str(), O_WRONLY | O_CLOEXEC));
  if (version_ == 1) limit_with_swap_file_ = swap;
  if (version_ == 2 && swap) swap.write("0");
}

void Cgroup::join() const { members_.write("0"); }

void Cgroup::set_limit(Bytes limit) {
  if (limit == limit_) return;
  // Version 1 insists at every moment that the limit with swap is the greater. Both start endless.
  const bool raising = limit_ != Bytes() && limit > limit_;
  const std::string text = std::to_string(limit.count);
  if (limit_with_swap_file_ && raising) limit_with_swap_file_.write(text);
  limit_file_.write(text);
  if (limit_with_swap_file_ && !raising) limit_with_swap_file_.write(text);
  limit_ = limit;
}

bool Cgroup::ran_out() {
  // Version 2 also counts kills by a host that is short of memory in `oom_kill`, but not in `oom`.
  const std::int64_t kills = counter_in(events_, version_ == 1 ? "\noom_kill " : "\noom ");
  return std::exchange(kills_seen_, kills) < kills;
}

Bytes Cgroup::in_files() const { return {counter_in(statistics_, "\nshmem ")}; }

}  // namespace sandbox::helper
