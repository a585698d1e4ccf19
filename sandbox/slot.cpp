#include "sandbox/slot.hpp"

#include <sys/socket.h>
#include <sys/wait.h>

#include <stdexcept>
#include <utility>

#include "sandbox/process.hpp"
#include "sandbox/protocol.hpp"

namespace sandbox {
namespace {

Reply await_reply(const File& socket) {
  std::optional<Reply> reply = receive<Reply>(socket);
  if (!reply) throw std::runtime_error("the sandbox's helper ended unexpectedly");
  if (!reply->failure.empty()) throw std::runtime_error(reply->failure);
  return std::move(*reply);
}

void require_limits(const Limits& limits) {
  if (limits.cpu_time <= Duration() || limits.wall_time <= Duration() || limits.memory <= Bytes() ||
      limits.output <= Bytes() || limits.scratch <= Bytes() || limits.tasks <= 0) {
    throw std::invalid_argument("every sandbox limit must be positive");
  }
}

}  // namespace

struct Slot::Helper {
  process::child child;
};

Slot::Slot(const std::filesystem::path& helper, const Policy& policy) {
  int ends[2];
  check(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "make a socket");
  socket_ = File(ends[0]);
  const File far_end(ends[1]);
  // Binding a descriptor to its own number would leave it close-on-exec.
  const File renumbered(check(::fcntl(ends[1], F_DUPFD_CLOEXEC, helper_socket + 1), "copy it"));
  send(socket_, policy);
  check(::access(helper.c_str(), X_OK), "run the sandbox's helper " + helper.string());
  helper_ = std::make_unique<Helper>(
      Helper{process::child(process::exe = helper.string(),
                            process::posix::fd.bind(helper_socket, renumbered.descriptor()))});
}

Slot::~Slot() {
  hang_up();
  std::error_code ignored;
  helper_->child.wait(ignored);
}

void Slot::hang_up() const { ::shutdown(socket_.descriptor(), SHUT_RDWR); }

void Slot::wait_for_helper() const {
  siginfo_t unused{};
  ::waitid(P_PID, helper_->child.id(), &unused, WEXITED | WNOWAIT);
}

const Protections& Slot::protections() {
  if (!protections_) protections_ = await_reply(socket_).protections;
  return *protections_;
}

Outcome Slot::run(Command command, const std::stop_token& stop) {
  require_limits(command.limits);
  protections();
  if (command.input) command.input = command.input.reopened();
  const File output = File::in_memory();
  send(socket_, Request{.command = std::move(command), .output = output});

  const std::stop_callback cancel(stop, [this] {
    try {
      send(socket_, Request{.cancel = true});
    } catch (const std::system_error&) {
      hang_up();  // The wait below then reports the failure.
    }
  });
  Outcome outcome = await_reply(socket_).outcome;
  output.seal();
  outcome.output = output;
  // The originals take up the slot's scratch space for as long as they are open.
  for (NamedFile& file : outcome.files) file.content = file.content.sealed_copy();
  return outcome;
}

}  // namespace sandbox
