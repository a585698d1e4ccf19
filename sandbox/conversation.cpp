#include "sandbox/conversation.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <future>
#include <utility>

#include "sandbox/pulse.hpp"

namespace sandbox {
namespace {

struct Channel {
  Channel() {
    int ends[2];
    check(::pipe2(ends, O_CLOEXEC), "make a pipe");
    reading = File(ends[0]);
    writing = File(ends[1]);
    // A command that runs as another user may open it again, as /dev/stdin.
    check(::fchmod(ends[0], 0666), "share a pipe");
  }

  Bytes unread() const {
    int count = 0;
    check(::ioctl(reading.descriptor(), FIONREAD, &count), "measure a pipe");
    return {count};
  }

  void drain() const {
    char block[1 << 16];
    while (TEMP_FAILURE_RETRY(::read(reading.descriptor(), block, sizeof block)) > 0) {
    }
  }

  File reading;
  File writing;
};

class Talk {
 public:
  Talk(Slot& guest_slot, Slot& host_slot, const Meeting& meeting)
      : guest_slot_(guest_slot), host_slot_(host_slot), meeting_(meeting) {}

  Conversation hold(const std::stop_token& stop) {
    const auto stop_both = [this] {
      stop_guest_.request_stop();
      stop_host_.request_stop();
    };
    const std::stop_callback on_stop(stop, stop_both);
    // The guest's clock must not run while the host's slot sets itself up.
    host_slot_.protections();
    guest_slot_.protections();
    std::future<Outcome> host = std::async(std::launch::async, [this] { return run_host(); });
    try {
      run_guest();
    } catch (...) {
      stop_both();
      throw;
    }
    result_.host = host.get();
    return std::move(result_);
  }

 private:
  Outcome run_host() {
    const File held_open = std::exchange(to_guest_.writing, {});
    Command command = meeting_.host;
    command.input = to_host_.reading;
    command.peer = {held_open, host_pulse_, guest_pulse_};
    try {
      Outcome outcome = host_slot_.run(std::move(command), stop_host_.get_token());
      if (outcome.exited_with(meeting_.host_success)) return outcome;
      // The guest must not meet the end of its input meanwhile, and fail of that.
      stop_guest_.request_stop();
      guest_ended_.get_future().wait();
      return outcome;
    } catch (...) {
      stop_guest_.request_stop();
      throw;
    }
  }

  void run_guest() {
    Command command = meeting_.guest;
    command.input = to_guest_.reading;
    command.peer = {to_host_.writing, guest_pulse_, host_pulse_};
    try {
      result_.guest = guest_slot_.run(std::move(command), stop_guest_.get_token());
    } catch (...) {
      guest_ended_.set_value();
      throw;
    }
    guest_ended_.set_value();
    result_.unread_by_guest = to_guest_.unread();
    result_.unread_by_host = to_host_.unread();
    if (result_.guest.exited_with(0)) {
      to_host_.writing = {};
    } else {
      write_pulse(guest_pulse_, {.has_failed = true});
    }
    to_guest_.drain();
  }

  Slot& guest_slot_;
  Slot& host_slot_;
  const Meeting& meeting_;
  Channel to_guest_;
  Channel to_host_;
  const File guest_pulse_ = File::in_memory();
  const File host_pulse_ = File::in_memory();
  std::stop_source stop_guest_;
  std::stop_source stop_host_;
  std::promise<void> guest_ended_;
  Conversation result_;
};

}  // namespace

Conversation converse(Slots& slots, const Meeting& meeting, const std::stop_token& stop) {
  Conversation result;
  slots.with_pair([&](Slot& guest, Slot& host) { result = Talk(guest, host, meeting).hold(stop); });
  return result;
}

}  // namespace sandbox
