#include "judge/web/listener.hpp"

#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <cstring>
#include <memory>

#include "judge/base/errors.hpp"

namespace judge::web {

std::string host_of(const sockaddr* address) {
  char host[NI_MAXHOST] = "";
  const socklen_t size =
      address->sa_family == AF_INET6 ? sizeof(sockaddr_in6) : sizeof(sockaddr_in);
  ::getnameinfo(address, size, host, sizeof host, nullptr, 0, NI_NUMERICHOST);
  return host;
}

Listener::Listener(const std::string& address) {
  const std::size_t colon = address.rfind(':');
  const std::string port = address.substr(colon + 1);
  const std::int64_t number = parse_integer(port).value_or(-1);
  if (colon == std::string::npos || colon == 0 || number < 0 || number > 65535) {
    throw BadInput("--listen must be HOST:PORT, such as 0.0.0.0:8080, not `" + address + "`");
  }
  const std::string host = address.substr(0, colon);
  const std::string bare = replace_all(replace_all(host, "[", ""), "]", "");
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = ::getaddrinfo(bare.c_str(), port.c_str(), &hints, &found)) {
    throw BadInput("cannot listen on " + address + ": " + ::gai_strerror(error));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owned(found, ::freeaddrinfo);
  socket = File(::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  const int yes = 1;
  if (!socket ||
      ::setsockopt(socket.descriptor(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) < 0 ||
      ::bind(socket.descriptor(), found->ai_addr, found->ai_addrlen) < 0 ||
      ::listen(socket.descriptor(), SOMAXCONN) < 0) {
    throw BadInput("cannot listen on " + address + ": " + std::strerror(errno) +
                   ". Choose another address with --listen");
  }
  // The port stands at the same place in both kinds of address.
  sockaddr_in6 bound{};
  socklen_t size = sizeof bound;
  ::getsockname(socket.descriptor(), reinterpret_cast<sockaddr*>(&bound), &size);
  const std::string digits = host_of(found->ai_addr);
  is_loopback = digits.starts_with("127.") || digits == "::1";
  url = "http://" + (digits == "0.0.0.0" || digits == "::" ? "localhost" : host) + ":" +
        std::to_string(ntohs(bound.sin6_port));
}

}  // namespace judge::web
