#include "sandbox/protocol.hpp"

#include <sys/socket.h>

#include <cstring>
#include <stdexcept>

#include "sandbox/wire.hpp"

namespace sandbox {

void fields(auto& wire, NamedFile& v) { wire(v.name, v.content); }
void fields(auto& wire, Peer& v) { wire(v.pipe, v.own_pulse, v.its_pulse); }
void fields(auto& wire, Policy& v) {
  wire(v.readable, v.search_path, v.isolation, v.cgroup_home.version, v.cgroup_home.path);
}
void fields(auto& wire, Command& v) {
  wire(v.arguments, v.executable, v.environment, v.input, v.copies, v.links, v.collect, v.limits,
       v.may_start_processes, v.watch_stack);
}
void fields(auto& wire, Limits& v) {
  wire(v.cpu_time, v.wall_time, v.memory, v.output, v.scratch, v.tasks, v.cap_address_space);
}
void fields(auto& wire, Outcome& v) {
  wire(v.ending, v.code, v.cpu_time, v.wall_time, v.memory, v.stack_was_deep, v.allocation_refused,
       v.errors, v.files);
}
void fields(auto& wire, Protections& v) {
  wire(v.isolation, v.landlock_abi, v.cgroup_version, v.separate_user, v.watches_requests,
       v.setbacks);
}
void fields(auto& wire, Request& v) { wire(v.cancel, v.command, v.command.peer, v.output); }
void fields(auto& wire, Reply& v) { wire(v.failure, v.protections, v.outcome); }

namespace {

constexpr std::size_t most_bytes = 128 << 10;
constexpr std::size_t most_descriptors = most_files + 8;

struct Packet {
  Packet(char* data, std::size_t size, std::size_t descriptors) : body{data, size} {
    header.msg_iov = &body;
    header.msg_iovlen = 1;
    header.msg_control = control;
    header.msg_controllen = descriptors == 0 ? 0 : CMSG_SPACE(descriptors * sizeof(int));
  }

  iovec body;
  msghdr header{};
  alignas(cmsghdr) char control[CMSG_SPACE(most_descriptors * sizeof(int))] = {};
};

}  // namespace

template <typename Message>
void send(const File& socket, Message message) {
  Writer writer;
  writer(message);
  const std::size_t count = writer.descriptors.size();
  if (writer.bytes.size() > most_bytes || count > most_descriptors) {
    throw std::length_error("a command has too many files or arguments for the sandbox");
  }
  Packet packet(writer.bytes.data(), writer.bytes.size(), count);
  if (cmsghdr* rights = CMSG_FIRSTHDR(&packet.header)) {
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(count * sizeof(int));
    std::memcpy(CMSG_DATA(rights), writer.descriptors.data(), count * sizeof(int));
  }
  check(::sendmsg(socket.descriptor(), &packet.header, MSG_NOSIGNAL), "reach the sandbox");
}

template <typename Message>
std::optional<Message> receive(const File& socket) {
  char buffer[most_bytes];
  Packet packet(buffer, sizeof buffer, most_descriptors);
  const ssize_t size =
      TEMP_FAILURE_RETRY(::recvmsg(socket.descriptor(), &packet.header, MSG_CMSG_CLOEXEC));
  if (size == 0 || (size < 0 && errno == ECONNRESET)) return std::nullopt;
  Reader reader;
  reader.bytes = std::string_view(buffer, check(size, "hear from the sandbox"));
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&packet.header)) {
    std::vector<int> descriptors((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    std::memcpy(descriptors.data(), CMSG_DATA(rights), descriptors.size() * sizeof(int));
    for (const int descriptor : descriptors) reader.files.emplace_back(descriptor);
  }
  if ((packet.header.msg_flags & MSG_CTRUNC) != 0) throw std::runtime_error("too many open files");
  return reader.next<Message>();
}

template void send(const File&, Policy);
template void send(const File&, Request);
template void send(const File&, Reply);
template std::optional<Policy> receive(const File&);
template std::optional<Request> receive(const File&);
template std::optional<Reply> receive(const File&);

}  // namespace sandbox
