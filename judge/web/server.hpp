#pragma once

#include <chrono>
#include <functional>

#include "judge/web/http.hpp"
#include "judge/web/listener.hpp"
#include "judge/web/watchdog.hpp"

struct MHD_Daemon;

namespace judge::web {

/// HTTP, with a thread for each connection, so that a handler may simply wait.
class Server {
 public:
  using Receive = std::function<Reception(const Request& head)>;

  /// `patience` is how long a connection may stay idle, or take over a request's head.
  Server(const Listener& listener, Receive receive,
         std::chrono::seconds patience = std::chrono::seconds(30));
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  /// Waits for the handlers.
  ~Server();

 private:
  struct Callbacks;

  const Receive receive_;
  const std::chrono::seconds patience_;
  Watchdog watchdog_;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace judge::web
