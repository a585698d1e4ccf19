#include "tests/support/mode.hpp"

#include <grp.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>

#include "sandbox/cgroup_home.hpp"

namespace judge::testing {
namespace {

using sandbox::check;
using sandbox::Isolation;

// Debian gives this id to nobody at all, and it is not the sandbox's `nobody`.
constexpr uid_t ordinary_user = 65100;

bool must_leave_root(const Mode& mode) { return !mode.as_root && ::geteuid() == 0; }

bool can_make_namespaces(const Mode& mode) {
  const std::string id = std::to_string(ordinary_user);
  Words words = {"unshare", "--map-root-user", "--fork", "--pid", "--net", "--mount-proc", "true"};
  if (must_leave_root(mode)) {
    words = Words{"setpriv", "--reuid", id, "--regid", id, "--clear-groups"} + words;
  }
  return run_process({words}).status == 0;
}

void move_into(const fs::path& cgroup) { File::open(cgroup / "cgroup.procs", O_WRONLY).write("0"); }

// The build may lie where only root can reach it.
void copy_installation(const fs::path& to) {
  for (const char* part : {"judge", "judge-sandbox", "judge-instantiate.so", "share/toolchain"}) {
    fs::create_directories((to / part).parent_path());
    fs::copy(build_folder() / part, to / part, fs::copy_options::recursive);
  }
  for (const auto& entry : fs::recursive_directory_iterator(to)) {
    fs::permissions(entry, fs::perms(0755));
  }
}

// The saved id stays root's, to come back by. Programs that we start do not inherit it.
void act_as(uid_t user) {
  check(::setresuid(0, 0, 0), "become root");
  check(::setgroups(0, nullptr), "drop groups");
  check(::setresgid(user, user, user), "change group");
  check(::setresuid(user, user, 0), "change user");
  check(::prctl(PR_SET_DUMPABLE, 1), "own our files in /proc");
}

}  // namespace

std::string Mode::name() const {
  return std::string(as_root ? "root" : "user") +
         (isolation == Isolation::namespaces ? "_namespaces" : "_landlock") +
         (has_cgroup ? "_cgroup" : "_plain");
}

std::vector<Mode> all_modes() {
  std::vector<Mode> modes;
  for (const bool as_root : {true, false}) {
    for (const Isolation isolation : {Isolation::namespaces, Isolation::landlock}) {
      for (const bool has_cgroup : {true, false}) modes.push_back({as_root, isolation, has_cgroup});
    }
  }
  return modes;
}

std::string obstacle_to(const Mode& mode) {
  if (mode.as_root && ::geteuid() != 0) return "the tests are not run by root";
  const auto home = mode.has_cgroup ? sandbox::find_cgroup_home() : sandbox::CgroupHome();
  if (mode.has_cgroup && (home.version == 0 || home.path == "/sys/fs/cgroup/")) {
    return "no cgroup is delegated to the tests";
  }
  if (home.version == 2 && must_leave_root(mode)) return "the tests' cgroup belongs to root";
  if (mode.isolation == Isolation::namespaces) {
    return can_make_namespaces(mode) ? "" : "this host does not allow user namespaces";
  }
  const long abi =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return abi > 0 ? "" : "this kernel has no Landlock";
}

InMode::InMode(const Mode& mode) : was_root_(must_leave_root(mode)) {
  // Open to all, so that it is the sandbox that keeps programs out, and not the files' modes.
  fs::permissions(stage_.path(), fs::perms(0755));
  if (was_root_) copy_installation(stage_.path());
  const fs::path temporary = stage_.path() / "tmp";
  fs::create_directory(temporary);
  fs::permissions(temporary, fs::perms(01777));
  if (const char* old = std::getenv("TMPDIR")) old_temporary_folder_ = old;
  ::setenv("TMPDIR", temporary.c_str(), 1);
  if (mode.has_cgroup) enter_own_cgroup(was_root_ ? ordinary_user : ::geteuid());
  if (was_root_) act_as(ordinary_user);
  const fs::path files = installation_.emplace().files.path();
  fs::permissions(files, fs::perms(0755));
  Settings& settings = installation_->settings;
  if (was_root_) settings.installed = stage_.path();
  settings.cache = files / "cache";
  settings.problems = files / "problems";
  settings.isolation = mode.isolation;
  settings.use_cgroup = mode.has_cgroup;
  settings.slots = 1;
}

// Under version 2, having a home at all means that it is ours alone.
void InMode::enter_own_cgroup(uid_t owner) {
  cgroup_ = sandbox::find_cgroup_home();
  if (cgroup_.version != 1) return;
  cgroup_.path += "/" + stage_.path().filename().string();
  fs::create_directory(cgroup_.path);
  check(::chown(cgroup_.path.c_str(), owner, -1), "delegate a cgroup");
  move_into(cgroup_.path);
}

InMode::~InMode() {
  installation_.reset();
  if (was_root_) act_as(0);
  if (cgroup_.version == 1) {
    move_into(fs::path(cgroup_.path).parent_path());
    ::rmdir(cgroup_.path.c_str());
  }
  old_temporary_folder_ ? ::setenv("TMPDIR", old_temporary_folder_->c_str(), 1)
                        : ::unsetenv("TMPDIR");
}

int InMode::leases() const {
  Words patterns = {stage_.path() / "tmp/judge-slot-*"};
  if (cgroup_.version != 0) patterns.push_back(cgroup_.path + "/judge-slot-*");
  return static_cast<int>(expand_patterns(patterns).size());
}

}  // namespace judge::testing
