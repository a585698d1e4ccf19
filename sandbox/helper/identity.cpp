#include "sandbox/helper/identity.hpp"

#include <grp.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "sandbox/file.hpp"

namespace sandbox::helper {

void become(uid_t id, bool drop_groups) {
  if (drop_groups) check(::setgroups(0, nullptr), "drop groups");
  check(::setresgid(id, id, id), "change group");
  check(::setresuid(id, id, id), "change user");
}

void drop_privileges() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
  __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {};
  check(::syscall(SYS_capset, &header, none), "drop capabilities");
  check(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
  check(::prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "forbid tracing");
}

}  // namespace sandbox::helper
