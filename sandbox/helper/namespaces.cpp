#include "sandbox/helper/namespaces.hpp"

#include <sys/mount.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <filesystem>
#include <vector>

#include "sandbox/file.hpp"
#include "sandbox/helper/identity.hpp"

namespace sandbox::helper {
namespace {

namespace fs = std::filesystem;

// Not 0, so that exec grants no capabilities.
constexpr uid_t inner_id = 1000;

// What to put at one path of the new root: a copy of the host's mount, or the host's link.
struct Graft {
  fs::path path;
  File tree;
  bool is_folder = false;
  fs::path link_target;
};

Graft copy_mount(const fs::path& path, std::uint64_t attributes) {
  File tree(
      check(::open_tree(AT_FDCWD, path.c_str(), OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC | AT_RECURSIVE),
            "copy the mount of " + path.string()));
  mount_attr change{};
  change.attr_set = MOUNT_ATTR_RDONLY | MOUNT_ATTR_NOSUID | attributes;
  check(
      ::mount_setattr(tree.descriptor(), "", AT_EMPTY_PATH | AT_RECURSIVE, &change, sizeof change),
      "make " + path.string() + " read-only");
  return {.path = path, .tree = tree, .is_folder = fs::is_directory(path)};
}

std::vector<Graft> gather_grafts(const Policy& policy) {
  std::vector<Graft> grafts;
  for (const std::string& name : policy.readable) {
    const fs::path path = name;
    if (!fs::exists(path)) continue;
    // /bin and /lib are links into /usr on most hosts, and a link is cheaper than a mount.
    if (path.parent_path() == "/" && fs::is_symlink(path)) {
      grafts.push_back({.path = path, .link_target = fs::read_symlink(path)});
    } else {
      grafts.push_back(copy_mount(path, MOUNT_ATTR_NODEV));
    }
  }
  for (const char* device : {"/dev/null", "/dev/random", "/dev/urandom"}) {
    grafts.push_back(copy_mount(device, MOUNT_ATTR_NOEXEC));
  }
  grafts.push_back({.path = "/dev/fd", .link_target = "/proc/self/fd"});
  grafts.push_back({.path = "/dev/stdin", .link_target = "/proc/self/fd/0"});
  grafts.push_back({.path = "/dev/stdout", .link_target = "/proc/self/fd/1"});
  grafts.push_back({.path = "/dev/stderr", .link_target = "/proc/self/fd/2"});
  return grafts;
}

// Beneath the current folder, which is to be the root.
void attach(const Graft& graft) {
  const fs::path place = "." / graft.path.relative_path();
  if (fs::exists(place)) return;  // An earlier graft holds it.
  fs::create_directories(graft.is_folder ? place : place.parent_path());
  if (!graft.tree) return fs::create_symlink(graft.link_target, place);
  if (!graft.is_folder) File::open(place, O_WRONLY | O_CREAT, 0444);
  check(::move_mount(graft.tree.descriptor(), "", AT_FDCWD, place.c_str(), MOVE_MOUNT_F_EMPTY_PATH),
        "mount " + graft.path.string());
}

void mount_new(const char* type, const std::string& place, const char* options) {
  fs::create_directory(place);
  check(::mount(type, place.c_str(), type, MS_NOSUID | MS_NODEV | MS_NOEXEC, options),
        std::string("mount ") + type);
}

}  // namespace

void map_user(pid_t child, bool as_nobody) {
  const auto write = [&](const char* file, const std::string& text) {
    File::open("/proc/" + std::to_string(child) + "/" + file, O_WRONLY).write(text);
  };
  const auto mapping = [](uid_t outer) {
    return std::to_string(inner_id) + " " + std::to_string(outer) + " 1";
  };
  if (!as_nobody) write("setgroups", "deny");
  write("uid_map", mapping(as_nobody ? nobody : ::geteuid()));
  write("gid_map", mapping(as_nobody ? nobody : ::getegid()));
}

void enter_private_root(const Policy& policy, bool as_nobody) {
  check(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make mounts private");
  const std::vector<Graft> grafts = gather_grafts(policy);
  become(inner_id, as_nobody);

  mount_new("tmpfs", "/tmp", "size=1m,nr_inodes=1024,mode=755");
  fs::current_path("/tmp");
  // The size backs up each command's own, smaller limit.
  mount_new("tmpfs", std::string(".") + private_scratch, "size=1g,nr_inodes=4096,mode=700");
  mount_new("proc", "proc", "hidepid=ptraceable,subset=pid");
  for (const Graft& graft : grafts) {
    if (graft.path.string().starts_with(std::string(private_scratch) + "/")) {
      throw std::runtime_error("cannot show " + graft.path.string() +
                               ": /tmp is the scratch space");
    }
    attach(graft);
  }

  // Pivoting onto "." stacks the old root on the new one, from where it can be detached.
  check(::syscall(SYS_pivot_root, ".", "."), "change the root");
  check(::umount2(".", MNT_DETACH), "detach the host's root");
  check(::mount(nullptr, "/", nullptr,
                MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr),
        "make the root read-only");
}

}  // namespace sandbox::helper
