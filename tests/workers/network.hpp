#pragma once

#include <optional>

#include "tests/support/process.hpp"

namespace judge::testing {

/// Two network namespaces with a cable between them, apart from the host's network. While it lives,
/// this thread and all that it starts are in the near one. Without the right to make them, it does
/// nothing.
class PrivateNetwork {
 public:
  PrivateNetwork();
  PrivateNetwork(const PrivateNetwork&) = delete;
  PrivateNetwork& operator=(const PrivateNetwork&) = delete;
  ~PrivateNetwork();

  bool exists() const { return far_end_.has_value(); }
  /// An address of the near one, which both can reach.
  std::string address() const { return exists() ? "192.0.2.9" : "127.0.0.1"; }
  /// Put before a command, to run it in the far one.
  Words far_away() const;
  void set_cable(bool plugged_in) const;

 private:
  const File home_ = File::open("/proc/thread-self/ns/net");
  std::optional<Child> far_end_;
};

}  // namespace judge::testing
