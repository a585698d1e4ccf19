#include "judge/web/server.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <memory>

#include "judge/web/wire.hpp"

namespace judge::web {
namespace {

// A class of 300 behind one address opens up to six each.
constexpr unsigned most_connections = 8192;
// An unwanted body up to this size is read and dropped, so that its sender hears why.
constexpr Bytes most_dropped = mib(16);
constexpr Bytes slowest_per_second = kib(32);
constexpr std::chrono::minutes longest_answer{30};

struct Exchange {
  Request request;
  Reception reception;
  Bytes received;
};

int socket_of(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

// Leaves enough descriptors for the database and the sandbox.
unsigned connections_allowed() {
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 2 * most_connections));
  ::setrlimit(RLIMIT_NOFILE, &files);
  return std::min<rlim_t>(most_connections, files.rlim_cur * 3 / 4);
}

}  // namespace

struct Server::Callbacks {
  static MHD_Result answer(Server& server, MHD_Connection* connection, Exchange& exchange) {
    Request& request = exchange.request;
    server.watchdog_.allow(socket_of(connection), longest_answer);
    if (!request.body.empty()) request.form = read_form(connection, request.body);
    Response response = exchange.reception.respond();
    request = {};
    if (!response.stream) {
      allow_for(server, connection, Bytes{std::ssize(response.body)});
    }
    return send_response(connection, std::move(response));
  }

  static void allow_for(Server& server, MHD_Connection* connection, Bytes size) {
    const std::chrono::seconds transfer(size.count / slowest_per_second.count);
    server.watchdog_.allow(socket_of(connection), server.patience_ + transfer);
  }

  static MHD_Result begin(Server& server, MHD_Connection* connection, Exchange& exchange) {
    Request& request = exchange.request;
    exchange.reception = server.receive_(request);
    const Bytes limit = exchange.reception.largest_body;
    const Bytes declared{parse_integer(request.header("content-length")).value_or(0)};
    request.too_large = declared > limit;
    if (request.too_large && (declared > most_dropped || request.headers.contains("expect"))) {
      return answer(server, connection, exchange);
    }
    allow_for(server, connection, limit);
    return MHD_YES;
  }

  static MHD_Result take_in(Exchange& exchange, std::string_view data) {
    const Bytes limit = exchange.reception.largest_body;
    exchange.received += Bytes{std::ssize(data)};
    if (exchange.received > limit) exchange.request.too_large = true;
    if (exchange.request.too_large) {
      exchange.request.body = std::string();
    } else {
      exchange.request.body += data;
    }
    return exchange.received > limit + most_dropped ? MHD_NO : MHD_YES;
  }

  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path,
                               const char* method, const char*, const char* data, std::size_t* size,
                               void** state) try {
    Server& server = *static_cast<Server*>(self);
    if (*state == nullptr) {
      *state = new Exchange{read_head(connection, method, path)};
      return begin(server, connection, *static_cast<Exchange*>(*state));
    }
    Exchange& exchange = *static_cast<Exchange*>(*state);
    if (*size == 0) return answer(server, connection, exchange);
    return take_in(exchange, {data, std::exchange(*size, 0)});
  } catch (const std::exception&) {
    return MHD_NO;
  }

  static void on_completed(void* self, MHD_Connection* connection, void** state,
                           MHD_RequestTerminationCode) {
    delete static_cast<Exchange*>(std::exchange(*state, nullptr));
    allow_for(*static_cast<Server*>(self), connection, {});
  }

  static void on_connection(void* self, MHD_Connection* connection, void**,
                            MHD_ConnectionNotificationCode code) {
    Server& server = *static_cast<Server*>(self);
    if (code == MHD_CONNECTION_NOTIFY_STARTED) return allow_for(server, connection, {});
    server.watchdog_.forget(socket_of(connection));
  }
};

Server::Server(const Listener& listener, Receive receive, std::chrono::seconds patience)
    : receive_(std::move(receive)), patience_(patience) {
  const unsigned connections = connections_allowed();
  // The daemon closes the descriptor that it is given.
  const int socket =
      sandbox::check(::fcntl(listener.socket.descriptor(), F_DUPFD_CLOEXEC, 0), "copy a socket");
  MHD_OptionItem options[] = {
      {MHD_OPTION_LISTEN_SOCKET, socket},
      {MHD_OPTION_CONNECTION_LIMIT, connections},
      {MHD_OPTION_PER_IP_CONNECTION_LIMIT, connections * 3 / 4},
      {MHD_OPTION_CONNECTION_TIMEOUT, patience.count()},
      {MHD_OPTION_THREAD_STACK_SIZE, mib(1).count},
      {MHD_OPTION_NOTIFY_COMPLETED, reinterpret_cast<std::intptr_t>(Callbacks::on_completed), this},
      {MHD_OPTION_NOTIFY_CONNECTION, reinterpret_cast<std::intptr_t>(Callbacks::on_connection),
       this},
      {MHD_OPTION_END}};
  daemon_ = MHD_start_daemon(
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr,
      nullptr, Callbacks::on_request, this, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
  if (daemon_ == nullptr) throw std::runtime_error("cannot start the HTTP server");
}

Server::~Server() { MHD_stop_daemon(daemon_); }

}  // namespace judge::web
