#pragma once

#include "judge/cli/command.hpp"
#include "judge/net/client.hpp"
#include "judge/service/json.hpp"

namespace judge::net {

/// The API of the service that `--server` names, with the token in JUDGE_TOKEN.
class Remote {
 public:
  explicit Remote(const cli::Arguments& arguments);

  /// The path is from /api/v1 on. What the service turns down throws BadInput. Once it has
  /// answered, a call that finds it gone is tried again for a while, since it may be restarting.
  Reply send(Call call);
  Json get(const std::string& path);
  /// Sent again if the connection breaks, under one idempotency key.
  Json post(const std::string& path, const Json& body);

 private:
  Client client_;
  bool has_answered_ = false;
};

/// What json_of() was given, with no source unless the JSON has `files`.
Record record_from(const Json& json);

cli::Exit grade_remotely(Judge& judge, const cli::Arguments& arguments);
cli::Exit show_remote_history(Judge& judge, const cli::Arguments& arguments);

}  // namespace judge::net
