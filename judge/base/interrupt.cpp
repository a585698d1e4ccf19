#include "judge/base/interrupt.hpp"

#include <csignal>
#include <mutex>
#include <thread>

namespace judge {
namespace {

struct State {
  std::mutex wind_down_mutex;
  std::function<void()> wind_down;
  std::mutex gate;  // Stops newcomers, who could otherwise keep `writers` busy for ever.
  std::shared_mutex writers;
  std::mutex clean_ups_mutex;
  std::list<std::function<void()>> clean_ups;
};

// Never destroyed, since the signal's thread outlives main().
State& state() {
  static auto* const instance = new State;
  return *instance;
}

void await_interrupt(sigset_t signals) {
  int signal = 0;
  ::sigwait(&signals, &signal);
  const std::lock_guard no_other(state().wind_down_mutex);
  if (state().wind_down) state().wind_down();
  const std::lock_guard no_newcomers(state().gate);
  const std::lock_guard no_writers(state().writers);
  const std::lock_guard no_changes(state().clean_ups_mutex);
  for (const auto& clean_up : state().clean_ups) clean_up();
  // Dying of the signal itself tells a calling shell to stop its script too.
  ::pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  std::raise(signal);
}

}  // namespace

void handle_interrupts() {
  sigset_t signals;
  ::sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited{};
    ::sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) ::sigaddset(&signals, signal);  // As under nohup.
  }
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(await_interrupt, signals).detach();
}

Uninterrupted::Uninterrupted() {
  const std::lock_guard gate(state().gate);
  lock_ = std::shared_lock(state().writers);
}

OnInterrupt::OnInterrupt(std::function<void()> clean_up) {
  const std::lock_guard lock(state().clean_ups_mutex);
  entry_ = state().clean_ups.insert(state().clean_ups.begin(), std::move(clean_up));
}

OnInterrupt::~OnInterrupt() {
  const std::lock_guard lock(state().clean_ups_mutex);
  state().clean_ups.erase(entry_);
}

BeforeInterrupt::BeforeInterrupt(std::function<void()> wind_down) {
  const std::lock_guard lock(state().wind_down_mutex);
  state().wind_down = std::move(wind_down);
}

BeforeInterrupt::~BeforeInterrupt() {
  const std::lock_guard lock(state().wind_down_mutex);
  state().wind_down = nullptr;
}

}  // namespace judge
