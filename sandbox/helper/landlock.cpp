#include "sandbox/helper/landlock.hpp"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <filesystem>

namespace sandbox::helper {
namespace {

constexpr std::uint64_t read_file = LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t read_folder = read_file | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t execute = LANDLOCK_ACCESS_FS_EXECUTE;
// Newer than the oldest kernel headers that we build with.
constexpr std::uint64_t truncate = 1ULL << 14;
constexpr std::uint64_t write_file = LANDLOCK_ACCESS_FS_WRITE_FILE | truncate;
constexpr std::uint64_t manage_folder = LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                        LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                        LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REFER;

// Version 1 knows the first 13 rights; 2 adds moving between folders, and 3 truncation.
std::uint64_t rights_of(int abi) { return (1ULL << (12 + std::min(abi, 3))) - 1; }

bool allow(int ruleset, int place, std::uint64_t access) {
  const landlock_path_beneath_attr rule{.allowed_access = access, .parent_fd = place};
  // Memory files and pipes are outside Landlock's view, and need no rule.
  return ::syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0 ||
         errno == EBADFD;
}

}  // namespace

Landlock::Landlock(const Policy& policy, const std::string& scratch)
    : abi_(static_cast<int>(
          check(::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
                "use Landlock"))),
      handled_(rights_of(abi_)) {
  const auto add = [&](const std::string& path, std::uint64_t access) {
    rules_.push_back({File::open(path, O_PATH), access & handled_});
  };
  for (const std::string& path : policy.readable) {
    if (!std::filesystem::exists(path)) continue;
    add(path, execute | (std::filesystem::is_directory(path) ? read_folder : read_file));
  }
  add("/dev/null", read_file | write_file);
  add("/dev/random", read_file);
  add("/dev/urandom", read_file);
  add(scratch, read_folder | write_file | manage_folder);
}

bool Landlock::confine(const Command& command) const noexcept {
  const landlock_ruleset_attr attributes{.handled_access_fs = handled_};
  const auto ruleset =
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0));
  // Both descriptors close at exec.
  bool done = ruleset >= 0 && allow(ruleset, ::open("/proc/self", O_PATH | O_CLOEXEC), read_folder);
  for (const Rule& rule : rules_)
    done = done && allow(ruleset, rule.place.descriptor(), rule.access);
  for (const NamedFile& link : command.links) {
    done = done && allow(ruleset, link.content.descriptor(), read_file);
  }
  // So that /dev/stdin can be opened.
  if (command.input) done = done && allow(ruleset, command.input.descriptor(), read_file);
  return done && ::syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

}  // namespace sandbox::helper
