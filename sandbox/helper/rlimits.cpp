#include "sandbox/helper/rlimits.hpp"

#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

namespace sandbox::helper {
namespace {

rlim_t amount(Bytes bytes) { return static_cast<rlim_t>(bytes.count); }

}  // namespace

Rlimits::Rlimits(const Limits& limits, int other_tasks)
    : memory_(limits.memory), largest_file_(std::max(limits.output, limits.scratch) + Bytes{1}) {
  // Finite, because an endless stack would leave threads 2 MiB each and upset the sanitizers.
  const Bytes stack = limits.memory + mib(8);
  // Each thread reserves a stack of that size too.
  const Bytes address_space = stack * limits.tasks + gib(4);
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(limits.cpu_time).count();
  entries_ = {{
      {RLIMIT_STACK, amount(stack)},
      {RLIMIT_AS, limits.cap_address_space ? amount(address_space) : RLIM_INFINITY},
      {RLIMIT_DATA, RLIM_INFINITY},
      {RLIMIT_CPU, static_cast<rlim_t>(seconds + 1)},
      {RLIMIT_FSIZE, amount(largest_file_)},
      {RLIMIT_NPROC, static_cast<rlim_t>(other_tasks) + limits.tasks},
      {RLIMIT_NOFILE, 256},
      {RLIMIT_SIGPENDING, 256},
      // Not 0, which is ignored where the host pipes core dumps to a collector.
      {RLIMIT_CORE, 1},
  }};
  for (Entry& entry : entries_) {
    rlimit host{};
    check(::getrlimit(entry.resource, &host), "read a resource limit");
    entry.value = std::min(entry.value, host.rlim_max);
  }
}

bool Rlimits::apply() const noexcept {
  return std::ranges::all_of(entries_, [](const Entry& entry) {
    const rlimit limit{entry.value, entry.value};
    // The C library would call prlimit64, with which the slot's filter lets nothing be set.
    return ::syscall(SYS_setrlimit, entry.resource, &limit) == 0;
  });
}

const char* Rlimits::shortfall() const {
  // Room for a growing array beside its old copy, or for what a virtual machine reserves.
  const rlim_t room = amount(memory_ * 2 + gib(1));
  if (value_of(RLIMIT_AS) < room) return "virtual memory (ulimit -Hv)";
  if (value_of(RLIMIT_DATA) < room) return "data (ulimit -Hd)";
  if (value_of(RLIMIT_FSIZE) < amount(largest_file_)) return "file size (ulimit -Hf)";
  return nullptr;
}

rlim_t Rlimits::value_of(int resource) const {
  return std::ranges::find_if(entries_,
                              [&](const Entry& entry) { return entry.resource == resource; })
      ->value;
}

}  // namespace sandbox::helper
