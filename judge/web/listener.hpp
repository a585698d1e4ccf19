#pragma once

#include <sys/socket.h>

#include <string>

#include "judge/base/files.hpp"

namespace judge::web {

/// A socket that is listening.
struct Listener {
  /// `HOST:PORT`; port 0 is any that is free. Throws BadInput.
  explicit Listener(const std::string& address);

  File socket;
  std::string url;  ///< For a browser on this machine.
  bool is_loopback = false;
};

/// In digits.
std::string host_of(const sockaddr* address);

}  // namespace judge::web
