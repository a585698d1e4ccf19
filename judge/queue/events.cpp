#include "judge/queue/events.hpp"

#include <utility>

namespace judge {
namespace {

constexpr int most_subscriptions_each = 16;
constexpr std::size_t most_unread_events = 20000;

}  // namespace

void Events::Mailbox::offer(const Event& event) {
  if (closed || topic.student.value_or(event.student) != event.student ||
      topic.submission.value_or(event.submission) != event.submission) {
    return;
  }
  if (events.size() == most_unread_events) return close();
  events.push_back(event);
  filled.notify_one();
}

void Events::Mailbox::close() {
  closed = true;
  filled.notify_one();
}

Events::Subscription::Subscription(Events& events, Id listener, Topic topic) : events_(events) {
  const std::lock_guard lock(events_.mutex_);
  int held = 1;
  for (Mailbox& older : events_.mailboxes_) {
    if (older.listener == listener && ++held > most_subscriptions_each) older.close();
  }
  mailbox_ = events_.mailboxes_.emplace(events_.mailboxes_.begin());
  mailbox_->listener = listener;
  mailbox_->topic = topic;
  for (const auto& [submission, so_far] : events_.under_way_) {
    for (const Event& event : so_far) mailbox_->offer(event);
  }
}

Events::Subscription::~Subscription() {
  const std::lock_guard lock(events_.mutex_);
  events_.mailboxes_.erase(mailbox_);
}

std::optional<std::vector<Event>> Events::Subscription::next(std::chrono::milliseconds patience) {
  std::unique_lock lock(events_.mutex_);
  mailbox_->filled.wait_for(lock, patience,
                            [this] { return mailbox_->closed || !mailbox_->events.empty(); });
  if (mailbox_->closed) return std::nullopt;
  return std::exchange(mailbox_->events, {});
}

void Events::publish(Event event) {
  const std::lock_guard lock(mutex_);
  event.number = ++last_number_;
  if (event.kind == Event::Kind::running) {
    under_way_[event.submission] = {event};
  } else if (event.kind == Event::Kind::test) {
    const auto so_far = under_way_.find(event.submission);
    if (so_far == under_way_.end()) return;
    so_far->second.push_back(event);
  } else {
    under_way_.erase(event.submission);
  }
  for (Mailbox& mailbox : mailboxes_) mailbox.offer(event);
}

void Events::cut_off(Id listener) {
  const std::lock_guard lock(mutex_);
  for (Mailbox& mailbox : mailboxes_) {
    if (mailbox.listener == listener) mailbox.close();
  }
}

std::size_t Events::subscriptions() {
  const std::lock_guard lock(mutex_);
  return mailboxes_.size();
}

}  // namespace judge
