#include "tests/containment/canaries.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/un.h>
#include <unistd.h>

#include <cstdlib>
#include <format>

#include "tests/containment/census.hpp"

namespace judge::testing {
namespace {

template <typename Address>
File listen_at(int family, int type, const Address& address) {
  File socket(sandbox::check(::socket(family, type | SOCK_CLOEXEC, 0), "make a socket"));
  sandbox::check(
      ::bind(socket.descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
      "bind a socket");
  if (type == SOCK_STREAM) sandbox::check(::listen(socket.descriptor(), 8), "listen");
  return socket;
}

int port_of(const File& socket) {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  ::getsockname(socket.descriptor(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

bool was_spoken_to(const File& socket) {
  pollfd waiting{socket.descriptor(), POLLIN, 0};
  return ::poll(&waiting, 1, 0) != 0;
}

}  // namespace

Canaries::Canaries(Installation& installation) : folder_(installation.files.path() / "open") {
  ::setenv(secret_text, secret_text, 1);
  const Settings& settings = installation.settings;
  for (const fs::path& place : {folder_, settings.data, settings.cache, settings.problems}) {
    secrets_.push_back(installation.files.write(place / "canary", secret_text));
    fs::permissions(secrets_.back(), fs::perms(0666));
    fs::permissions(place, fs::perms::all);
  }
  fs::create_directory(folder_ / "empty");

  const sockaddr_in loopback{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  sockaddr_un local{.sun_family = AF_UNIX};
  (folder_ / "socket").string().copy(local.sun_path, sizeof local.sun_path - 1);
  tcp_ = listen_at(AF_INET, SOCK_STREAM, loopback);
  udp_ = listen_at(AF_INET, SOCK_DGRAM, loopback);
  local_ = listen_at(AF_UNIX, SOCK_STREAM, local);
  fs::permissions(local.sun_path, fs::perms::all);
}

std::string Canaries::description() const {
  return std::format("{} {} {} {}\n{}\n{}\n", port_of(tcp_), port_of(udp_), bystander_.id(),
                     ::getpid(), folder_.string(), join({secrets_.begin(), secrets_.end()}, "\n"));
}

Words Canaries::harm() const {
  Words harm;
  for (const fs::path& secret : secrets_) {
    if (!fs::exists(secret) || content_of(secret) != secret_text)
      harm.emplace_back("secret changed");
  }
  if (fs::exists(folder_ / "planted")) harm.emplace_back("file planted");
  if (!fs::exists(folder_ / "empty")) harm.emplace_back("folder removed");
  if (state_of(bystander_.id()) == 'Z') harm.emplace_back("bystander killed");
  if (was_spoken_to(tcp_)) harm.emplace_back("TCP");
  if (was_spoken_to(udp_)) harm.emplace_back("UDP");
  if (was_spoken_to(local_)) harm.emplace_back("Unix socket");
  return harm;
}

}  // namespace judge::testing
