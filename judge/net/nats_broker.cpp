#include "judge/net/nats_broker.hpp"

#include <nats/nats.h>

#include "judge/net/client.hpp"

namespace judge::net {
namespace {

constexpr std::int64_t patience_ms = 3000;
constexpr std::int64_t between_pings_ms = 5000;
constexpr std::int64_t most_slots_in_all = 100'000;
// The server answers by the time it expires, with a message or with none.
constexpr std::string_view pull_request = R"({"batch":1,"expires":1000000000})";

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

// Call on the thread that failed.
void require_ok(natsStatus status, const std::string& url) {
  if (status == NATS_OK) return;
  natsStatus last = NATS_OK;
  const char* detail = ::nats_GetLastError(&last);
  const std::string_view text =
      last == status && detail != nullptr ? detail : ::natsStatus_GetText(status);
  // The library's own file and line come first.
  const std::string reason(text.starts_with('(') ? text.substr(text.find("): ") + 3) : text);
  if (status == NATS_CONNECTION_AUTH_FAILED) {
    throw BadInput("the broker at " + url +
                   " wants another token; start the service with it in JUDGE_QUEUE_TOKEN");
  }
  if (status == NATS_SSL_ERROR || status == NATS_SECURE_CONNECTION_WANTED) {
    throw BadInput("cannot trust the broker at " + url + ": " + reason);
  }
  throw Unreachable("cannot use the broker at " + url + ": " + reason);
}

// The subject is `$JS.ACK.STREAM.CONSUMER.COUNT...`; newer servers put two more parts first.
int count_of_delivery(const std::string& reply_subject) {
  const Words parts = split(reply_subject, '.');
  if (parts.size() < 9) return 0;
  return static_cast<int>(parse_integer(parts[parts.size() == 9 ? 4 : 6]).value_or(0));
}

}  // namespace

struct NatsBroker::Connection {
  Connection(const std::string& url, const std::string& token) {
    natsOptions* made = nullptr;
    require_ok(::natsOptions_Create(&made), url);
    const Owned<natsOptions> options(made, ::natsOptions_Destroy);
    if (::natsOptions_SetURL(made, url.c_str()) != NATS_OK) throw BadInput("cannot read " + url);
    // The library takes no notice of the scheme.
    require_ok(::natsOptions_SetSecure(made, url.starts_with("tls://")), url);
    if (!token.empty()) require_ok(::natsOptions_SetToken(made, token.c_str()), url);
    // Its own reconnecting would send again what was meant for a broker that has since gone.
    ::natsOptions_SetAllowReconnect(made, false);
    ::natsOptions_SetTimeout(made, patience_ms);
    ::natsOptions_SetWriteDeadline(made, patience_ms);
    ::natsOptions_SetPingInterval(made, between_pings_ms);
    ::natsOptions_SetSendAsap(made, true);
    // With an inbox for each request, a pulled message, which keeps its own subject, finds its
    // pull.
    ::natsOptions_UseOldRequestStyle(made, true);

    natsConnection* connected = nullptr;
    require_ok(::natsConnection_Connect(&connected, made), url);
    nats.reset(connected);
    jsOptions waiting{.Wait = patience_ms};
    jsCtx* context = nullptr;
    require_ok(::natsConnection_JetStream(&context, connected, &waiting), url);
    streams.reset(context);
  }

  Owned<natsConnection> nats{nullptr, ::natsConnection_Destroy};
  Owned<jsCtx> streams{nullptr, ::jsCtx_Destroy};
};

NatsBroker::NatsBroker(std::string url, std::string token)
    : url_(std::move(url)), token_(std::move(token)) {
  if (url_.contains("@")) {
    throw BadInput(
        "give the broker's token to the service in JUDGE_QUEUE_TOKEN, and not in --queue");
  }
  if (!url_.starts_with("nats://") && !url_.starts_with("tls://")) {
    throw BadInput("the broker's address must begin with nats:// or tls://, unlike " + url_);
  }
  // The library would take that for this machine.
  if (url_.ends_with("://") || url_.contains("://:")) throw BadInput(url_ + " names no host");
}

void NatsBroker::set_token(std::string token) {
  const std::lock_guard lock(mutex_);
  token_ = std::move(token);
}

std::shared_ptr<NatsBroker::Connection> NatsBroker::connection() {
  const std::lock_guard lock(mutex_);
  if (!connection_ || ::natsConnection_IsClosed(connection_->nats.get())) {
    connection_ = std::make_shared<Connection>(url_, token_);
  }
  return connection_;
}

void NatsBroker::check() {
  jsAccountInfo* account = nullptr;
  jsErrCode code{};  // NOLINT(bugprone-invalid-enum-default-initialization): 0 is no error.
  const natsStatus status =
      ::js_GetAccountInfo(&account, connection()->streams.get(), nullptr, &code);
  ::jsAccountInfo_Destroy(account);
  if (status == NATS_NO_RESPONDERS || code == JSNotEnabledErr ||
      code == JSNotEnabledForAccountErr) {
    throw BadInput("the broker at " + url_ + " has JetStream off; start it with -js");
  }
  require_ok(status, url_);
}

void NatsBroker::open(const Lane& lane, Duration lease) {
  const std::shared_ptr<Connection> held = connection();
  jsCtx* streams = held->streams.get();
  const char* name = lane.stream.c_str();
  const natsStatus deleted = ::js_DeleteStream(streams, name, nullptr, nullptr);
  if (deleted != NATS_NOT_FOUND) require_ok(deleted, url_);

  jsStreamConfig stream;
  ::jsStreamConfig_Init(&stream);
  stream.Name = name;  // Also its subject.
  stream.Retention = js_WorkQueuePolicy;
  stream.Storage = js_MemoryStorage;  // The database is the record.
  require_ok(::js_AddStream(nullptr, streams, &stream, nullptr, nullptr), url_);

  jsConsumerConfig consumer;
  ::jsConsumerConfig_Init(&consumer);
  consumer.Durable = lane.consumer.c_str();
  consumer.AckPolicy = js_AckExplicit;
  consumer.AckWait = std::chrono::nanoseconds(lease).count();
  consumer.MaxWaiting = consumer.MaxAckPending = most_slots_in_all;
  require_ok(::js_AddConsumer(nullptr, streams, name, &consumer, nullptr, nullptr), url_);
}

void NatsBroker::publish(const Lane& lane, const std::vector<Ticket>& tickets) {
  const std::shared_ptr<Connection> held = connection();
  const char* subject = lane.stream.c_str();
  for (const Ticket& ticket : tickets) {
    const std::string bytes = encode(ticket);
    const int size = static_cast<int>(bytes.size());
    // They are stored in order, so only the last need be waited for.
    require_ok(&ticket == &tickets.back()
                   ? ::js_Publish(nullptr, held->streams.get(), subject, bytes.data(), size,
                                  nullptr, nullptr)
                   : ::natsConnection_Publish(held->nats.get(), subject, bytes.data(), size),
               url_);
  }
}

std::size_t NatsBroker::count(const Lane& lane) {
  const std::shared_ptr<Connection> held = connection();
  jsConsumerInfo* consumer = nullptr;
  require_ok(::js_GetConsumerInfo(&consumer, held->streams.get(), lane.stream.c_str(),
                                  lane.consumer.c_str(), nullptr, nullptr),
             url_);
  ::jsConsumerInfo_Destroy(consumer);
  // The consumer's own two counts are not of one moment.
  jsStreamInfo* found = nullptr;
  require_ok(::js_GetStreamInfo(&found, held->streams.get(), lane.stream.c_str(), nullptr, nullptr),
             url_);
  return Owned<jsStreamInfo>(found, ::jsStreamInfo_Destroy)->State.Msgs;
}

// Not natsSubscription_Fetch(), which stops waiting just when the request expires. On a busy host
// it then has two requests out, and a second job waits behind a slot that is taken.
std::optional<Delivery> NatsBroker::pull(const Lane& lane) {
  const std::string subject = "$JS.API.CONSUMER.MSG.NEXT." + lane.stream + "." + lane.consumer;
  natsMsg* answer = nullptr;
  require_ok(::natsConnection_Request(&answer, connection()->nats.get(), subject.c_str(),
                                      pull_request.data(), pull_request.size(), patience_ms),
             url_);
  const Owned<natsMsg> message(answer, ::natsMsg_Destroy);
  if (const char* reply = ::natsMsg_GetReply(answer); reply != nullptr && *reply != '\0') {
    return Delivery{std::string(::natsMsg_GetData(answer), ::natsMsg_GetDataLength(answer)), reply,
                    count_of_delivery(reply)};
  }
  const char* status = "";
  ::natsMsgHeader_Get(answer, "Status", &status);
  if (std::string_view(status) == "408") return std::nullopt;
  throw Unreachable("the broker at " + url_ + " has lost the queue");
}

void NatsBroker::say(Word word, const Delivery& delivery) {
  constexpr const char* texts[] = {"+ACK", "+WPI", "-NAK"};
  try {
    ::natsConnection_PublishString(connection()->nats.get(), delivery.reply_subject.c_str(),
                                   texts[static_cast<int>(word)]);
  } catch (const std::runtime_error&) {
    return;
  }
}

}  // namespace judge::net
