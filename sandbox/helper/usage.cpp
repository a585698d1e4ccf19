#include "sandbox/helper/usage.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "sandbox/file.hpp"

namespace sandbox::helper {
namespace {

// A process can end at any moment, so a file that has gone reads as empty.
std::string read(const std::string& path) { return read_kernel_file(path).value_or(""); }

// Fields 14 to 17 of `stat`: its own time, and that of the children that it has waited for.
Duration cpu_time_in(const std::string& stat) {
  const std::size_t name_end = stat.rfind(')');
  long ticks[4] = {};
  if (name_end != std::string::npos) {
    std::sscanf(stat.c_str() + name_end,
                ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld", &ticks[0],
                &ticks[1], &ticks[2], &ticks[3]);
  }
  const Duration second = std::chrono::seconds(1);
  return second * (ticks[0] + ticks[1] + ticks[2] + ticks[3]) / ::sysconf(_SC_CLK_TCK);
}

bool add_memory(const std::string& status, Usage& usage) {
  const auto size = [&](const char* label) { return kib(number_after(status, label).value_or(0)); };
  if (!number_after(status, "\nVmRSS:")) return false;
  usage.resident += size("\nVmRSS:") + size("\nVmSwap:");
  usage.page_tables += size("\nVmPTE:");
  usage.stack += size("\nVmStk:");
  usage.reserved += size("\nVmSize:");
  if (usage.live_task == 0) usage.live_task = number_after(status, "\nPid:").value_or(0);
  return true;
}

void add_process(pid_t process, Usage& usage) {
  const std::string folder = "/proc/" + std::to_string(process);
  usage.cpu_time += cpu_time_in(read(folder + "/stat"));
  bool has_memory = false;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder + "/task", error), end; entry != end;
       entry.increment(error)) {
    const std::string task = entry->path();
    ++usage.tasks;
    // The first thread may have exited, and then only the others show the memory.
    const std::string status = read(task + "/status");
    has_memory = has_memory || add_memory(status, usage);
    if (status.find("\nState:\tR") != std::string::npos) usage.wants_a_core = true;
    const std::chrono::nanoseconds waited(number_after(read(task + "/schedstat"), " ").value_or(0));
    usage.waited_for_core =
        std::max(usage.waited_for_core, std::chrono::duration_cast<Duration>(waited));
    std::string children = read(task + "/children");
    char* next = children.data();
    while (const long child = std::strtol(next, &next, 10)) {
      add_process(static_cast<pid_t>(child), usage);
    }
  }
}

}  // namespace

Usage measure(pid_t process) {
  Usage usage;
  add_process(process, usage);
  return usage;
}

}  // namespace sandbox::helper
