#include "sandbox/helper/requests.hpp"

#include <elf.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "sandbox/helper/slot_filter.hpp"
#include "sandbox/helper/usage.hpp"

namespace sandbox::helper {
namespace {

// By default the kernel refuses any one request for more than this.
std::uint64_t memory_and_swap() {
  struct sysinfo host{};
  check(::sysinfo(&host), "measure the host's memory");
  return (host.totalram + host.totalswap) * host.mem_unit;
}

// tmpfile() insists on /tmp, which Landlock closes, so it gets a file in the scratch folder.
int lend_temporary_file(const File& listener, const seccomp_notif& call) {
  char name[] = "temporary-XXXXXX";
  const File file(::mkostemp(name, O_CLOEXEC));
  if (!file) return -1;
  ::unlink(name);
  seccomp_notif_addfd loan{};
  loan.id = call.id;
  loan.srcfd = file.descriptor();
  return ::ioctl(listener.descriptor(), SECCOMP_IOCTL_NOTIF_ADDFD, &loan);
}

}  // namespace

Requests::Requests(File listener, pid_t process, rlim_t address_space)
    : listener_(std::move(listener)), process_(process), address_space_(address_space) {}

// Either ioctl fails if the caller has been killed meanwhile, which needs no answer.
void Requests::answer() {
  seccomp_notif call{};
  if (::ioctl(listener_.descriptor(), SECCOMP_IOCTL_NOTIF_RECV, &call) < 0) return;
  seccomp_notif_resp reply{.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  const auto& arguments = call.data.args;
  if (call.data.nr == SYS_mmap) {
    consider_mapping(arguments[1],
                     (arguments[2] & PROT_WRITE) != 0 && (arguments[3] & MAP_NORESERVE) == 0);
  } else if (call.data.nr == SYS_openat) {
    const int descriptor = lend_temporary_file(listener_, call);
    reply = {.id = call.id, .val = descriptor, .error = descriptor < 0 ? -errno : 0};
  } else {
    consider_signal(static_cast<int>(arguments[call.data.nr == SYS_kill ? 1 : 2]));
  }
  ::ioctl(listener_.descriptor(), SECCOMP_IOCTL_NOTIF_SEND, &reply);
}

void Requests::consider_mapping(std::uint64_t size, bool needs_backing) {
  const auto reserved = static_cast<rlim_t>(measure(process_).reserved.count);
  if (size > address_space_ - reserved || (needs_backing && size > memory_and_swap())) {
    allocation_refused_ = true;
  }
}

void Requests::consider_signal(int signal) {
  killed_itself_ = killed_itself_ || signal == SIGKILL;
  // Smaller requests are not reported, but an abort with the address space full speaks for them.
  if (signal == SIGABRT) consider_mapping(reported_mapping.count, false);
}

// Such a program dies inside exec, of a SIGSEGV like any other.
void Requests::consider_static_data(const File& executable) {
  Elf64_Ehdr header{};
  executable.read_at(0, reinterpret_cast<char*>(&header), sizeof header);
  for (int i = 0; i < header.e_phnum; ++i) {
    Elf64_Phdr segment{};
    executable.read_at(static_cast<std::int64_t>(header.e_phoff + i * sizeof segment),
                       reinterpret_cast<char*>(&segment), sizeof segment);
    if (segment.p_type == PT_LOAD &&
        segment.p_memsz > std::min(address_space_, memory_and_swap())) {
      allocation_refused_ = true;
    }
  }
}

}  // namespace sandbox::helper
