#include "tests/containment/census.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <thread>

#include "judge/base/files.hpp"

namespace judge::testing {
namespace {

std::string proc_path(pid_t process, const std::string& name) {
  return "/proc/" + std::to_string(process) + "/" + name;
}

std::string proc_text(pid_t process, const std::string& name) {
  return sandbox::read_kernel_file(proc_path(process, name)).value_or("");
}

// Only root may list a supervisor's, but since Linux 6.2 the folder's size is their number.
int descriptors_of(pid_t process) {
  struct stat folder{};
  ::stat(proc_path(process, "fd").c_str(), &folder);
  if (folder.st_size > 0) return static_cast<int>(folder.st_size);
  std::error_code refused;
  return std::distance(fs::directory_iterator(proc_path(process, "fd"), refused), {});
}

std::vector<pid_t> whole_family() {
  std::vector<pid_t> family = descendants_of(::getpid());
  family.push_back(::getpid());
  return family;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Census& census) {
  return out << census.processes << " processes, " << census.descriptors << " descriptors, "
             << census.mounts << " mounts";
}

Census take_census() {
  Census census;
  for (const pid_t process : whole_family()) {
    ++census.processes;
    census.descriptors += descriptors_of(process);
    census.mounts += static_cast<int>(split_lines(proc_text(process, "mountinfo")).size());
  }
  return census;
}

Bytes resident_in_all() {
  Bytes total;
  for (const pid_t process : whole_family()) {
    total += kib(sandbox::number_after(proc_text(process, "status"), "VmRSS:").value_or(0));
  }
  return total;
}

std::vector<pid_t> descendants_of(pid_t process) {
  std::vector<pid_t> found;
  for (const std::string& list : expand_patterns({proc_path(process, "task/*/children")})) {
    for (const std::string& child : split_words(sandbox::read_kernel_file(list).value_or(""))) {
      found.push_back(std::stoi(child));
      for (const pid_t below : descendants_of(found.back())) found.push_back(below);
    }
  }
  return found;
}

char state_of(pid_t process) {
  const std::string stat = proc_text(process, "stat");
  return stat.empty() ? 'Z' : stat.at(stat.rfind(')') + 2);
}

bool runs_a_submission(pid_t process) {
  return proc_text(process, "cmdline").starts_with("program");
}

bool eventually(const std::function<bool()>& fact) {
  for (int tries = 0; tries < 10000; ++tries) {
    if (fact()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return false;
}

}  // namespace judge::testing
