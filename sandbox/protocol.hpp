// Messages between a Slot and its helper, over a packet socket. Both ends come from one build.
//
//   slot:   Policy               helper: Reply with protections
//   slot:   Request to run       helper: Reply with an outcome
//   slot:   Request to cancel    (no reply of its own)
#pragma once

#include <optional>
#include <string>

#include "sandbox/command.hpp"
#include "sandbox/file.hpp"
#include "sandbox/policy.hpp"

namespace sandbox {

/// The descriptor on which a helper finds its socket.
inline constexpr int helper_socket = 3;

struct Request {
  bool cancel = false;
  Command command;
  File output;
};

struct Reply {
  std::string failure;  ///< If not empty, the helper has given up and the rest means nothing.
  Protections protections;
  Outcome outcome;
};

/// For Policy, Request and Reply.
template <typename Message>
void send(const File& socket, Message message);

/// Nothing if the other end has gone.
template <typename Message>
std::optional<Message> receive(const File& socket);

}  // namespace sandbox
