#pragma once

#include <memory>
#include <mutex>

#include "judge/queue/broker.hpp"

namespace judge::net {

/// One message, leased to whoever pulled it.
struct Delivery {
  std::string bytes;
  std::string reply_subject;
  int count = 0;  ///< How often it has been delivered, with this time.
};

/// NATS JetStream. It connects when it is used, and again after it is cut off. A call throws
/// Unreachable if that fails or no answer comes, and BadInput if the server turns it away.
class NatsBroker : public Broker {
 public:
  /// Throws BadInput unless `url` is `nats://` or `tls://` with no password in it.
  NatsBroker(std::string url, std::string token);

  /// For the next connection.
  void set_token(std::string token);
  /// Whether it can be used.
  void check();

  void open(const Lane& lane, Duration lease) override;
  void publish(const Lane& lane, const std::vector<Ticket>& tickets) override;
  std::size_t count(const Lane& lane) override;

  /// Nothing if none comes for a second.
  std::optional<Delivery> pull(const Lane& lane);

  enum class Word { done, still_working, not_taken };
  /// Never throws: if the word is lost, the lease runs out, which is safe.
  void say(Word word, const Delivery& delivery);

 private:
  struct Connection;

  std::shared_ptr<Connection> connection();

  const std::string url_;
  std::mutex mutex_;
  std::string token_;
  std::shared_ptr<Connection> connection_;
};

}  // namespace judge::net
