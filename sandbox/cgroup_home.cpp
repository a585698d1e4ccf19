#include "sandbox/cgroup_home.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <string_view>

#include "sandbox/file.hpp"

namespace sandbox {
namespace {

constexpr std::string_view leaf_name = "/judge-supervisor";

// /proc/self/cgroup has a line `ID:CONTROLLERS:PATH` for each hierarchy.
std::optional<std::string> own_path(std::string_view marker) {
  const std::string text = "\n" + read_kernel_file("/proc/self/cgroup").value_or("");
  const std::size_t at = text.find(marker);
  if (at == std::string::npos) return std::nullopt;
  const std::size_t start = at + marker.size();
  return text.substr(start, text.find('\n', start) - start);
}

bool lists_memory(const std::string& file) {
  return read_kernel_file(file).value_or("").find("memory") != std::string::npos;
}

// A version 2 cgroup can share out memory only while it holds no process itself. We rearrange it
// only if we are alone in it, as in a unit or scope with Delegate=yes.
bool share_out_memory(const std::string& home) {
  if (lists_memory(home + "/cgroup.subtree_control")) return true;
  if (!lists_memory(home + "/cgroup.controllers")) return false;
  if (read_kernel_file(home + "/cgroup.procs") != std::to_string(::getpid()) + "\n") return false;
  const std::string leaf = home + std::string(leaf_name);
  try {
    ::mkdir(leaf.c_str(), 0755);
    File::open(leaf + "/cgroup.procs", O_WRONLY).write("0");
    File::open(home + "/cgroup.subtree_control", O_WRONLY).write("+memory");
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

bool writable(const std::string& path) { return ::access(path.c_str(), W_OK) == 0; }

}  // namespace

CgroupHome find_cgroup_home() {
  if (const auto path = own_path(":memory:")) {
    const std::string home = "/sys/fs/cgroup/memory" + *path;
    return writable(home) ? CgroupHome{1, home} : CgroupHome{};
  }
  std::optional<std::string> path = own_path("\n0::");
  if (!path) return {};
  if (path->ends_with(leaf_name)) path->resize(path->size() - leaf_name.size());
  const std::string home = "/sys/fs/cgroup" + *path;
  return writable(home) && share_out_memory(home) ? CgroupHome{2, home} : CgroupHome{};
}

}  // namespace sandbox
