#include "judge/explain/compiler_log.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr std::size_t most_errors_shown = 3;
constexpr std::size_t most_notes_shown = 2;
constexpr std::size_t most_lines_of_a_message = 6;
constexpr std::size_t most_lines_of_a_strange_log = 20;
constexpr std::size_t longest_log_line = 240;
constexpr std::string_view nested_error = "error: ";

// A line at the margin, and the indented lines that quote the source for it.
struct LogMessage {
  enum class Role { error, warning, note, context };

  Role role = Role::context;
  Words lines;
  std::string text;
  std::size_t indent = 0;  // Of the lines under a nested note.
};

LogMessage message_headed(const std::string& line) {
  using Role = LogMessage::Role;
  constexpr std::pair<std::string_view, Role> marks[] = {
      {": error: ", Role::error}, {": fatal error: ", Role::error}, {": warning: ", Role::warning},
      {": note: ", Role::note},   {": undefined ", Role::error},    {": multiple ", Role::error}};
  for (const auto& [mark, role] : marks) {
    const std::size_t at = line.find(mark);
    if (at == std::string::npos) continue;
    return {role, {line}, line.substr(at + (mark.ends_with(": ") ? mark.size() : 2))};
  }
  return {Role::context, {line}};
}

// GCC nests a note as a bullet, with its place on the next line if that is a new one.
void add_indented(const std::string& line, LogMessage& message) {
  const std::string_view rest = trim(line);
  if (message.indent > 0 && message.lines.size() == 1 && rest.ends_with(':')) {
    const char* mark = message.text.starts_with(nested_error) ? " " : " note: ";
    message.lines[0] = std::string(rest) + mark + message.text;
  } else {
    message.lines.push_back(
        line.substr(std::min({message.indent, line.find_first_not_of(' '), line.size()})));
  }
}

std::vector<LogMessage> messages_in(const std::string& log) {
  constexpr std::string_view bullet = "• ";
  std::vector<LogMessage> messages;
  for (const std::string& line : split_lines(log)) {
    if (!line.starts_with(' ') || messages.empty()) {
      messages.push_back(message_headed(line));
    } else if (trim(line).starts_with(bullet)) {
      const std::size_t depth = line.find(bullet);
      messages.push_back(
          {LogMessage::Role::note, {line}, line.substr(depth + bullet.size()), depth + 2});
    } else {
      add_indented(line, messages.back());
    }
  }
  return messages;
}

std::string shortened(const std::string& line) {
  return line.size() > longest_log_line ? line.substr(0, longest_log_line) + "..." : line;
}

// An error, what led up to it, and its notes.
struct LogError {
  const LogMessage* message = nullptr;
  const LogMessage* origin = nullptr;  // The learner's line that a library's error comes from.
  std::vector<const LogMessage*> notes;

  void add_note(const LogMessage& note) {
    // That the library cannot call its std::less says less than why: there is no `operator<`.
    if (origin != nullptr && message->text.starts_with("no match for call") &&
        note.text.starts_with(nested_error)) {
      message = &note;
    } else if (!note.text.starts_with("required ")) {
      notes.push_back(&note);
    }
  }
};

bool is_own(const LogMessage& message, const Listing& listing) {
  return !message.lines[0].starts_with("In file included") &&
         listing.first_spot_in(message.lines[0]);
}

std::vector<LogError> errors_among(const std::vector<LogMessage>& messages,
                                   const Listing& listing) {
  using Role = LogMessage::Role;
  std::vector<LogError> errors;
  const LogMessage* origin = nullptr;
  bool takes_notes = false;
  for (const LogMessage& message : messages) {
    if (message.role == Role::error) {
      errors.push_back({&message, is_own(message, listing) ? nullptr : origin});
    } else if (message.role == Role::note) {
      if (takes_notes) errors.back().add_note(message);
    } else if (message.role == Role::context && is_own(message, listing)) {
      origin = &message;
    }
    if (message.role == Role::error || message.role == Role::warning) {
      takes_notes = message.role == Role::error;
    }
  }
  return errors;
}

Words lines_to_show(const LogError& error, const Listing& listing) {
  std::vector<const LogMessage*> shown = {error.message};
  for (const LogMessage* note : error.notes) {
    const bool helps = is_own(*note, listing) || note->text.contains("did you forget");
    if (helps && shown.size() <= most_notes_shown) shown.push_back(note);
  }
  if (error.origin != nullptr) shown.push_back(error.origin);
  Words lines;
  for (const LogMessage* message : shown) {
    const std::size_t count = std::min(message->lines.size(), most_lines_of_a_message);
    for (std::size_t at = 0; at < count; ++at) lines.push_back(shortened(message->lines[at]));
  }
  return lines;
}

FirstError first_error_of(const LogError& error, const Listing& listing) {
  std::string with_notes = error.message->lines[0];
  for (const LogMessage* note : error.notes) with_notes += "\n" + note->lines[0];
  const std::string origin = error.origin != nullptr ? error.origin->lines[0] + "\n" : "";
  const std::string& text = error.message->text;
  return {shortened(text.substr(text.starts_with(nested_error) ? nested_error.size() : 0)),
          with_notes, listing.first_spot_in(origin + with_notes)};
}

}  // namespace

FoldedLog fold_log(const std::string& log, const Listing& listing) {
  const Words all = split_lines(log);
  const std::vector<LogMessage> messages = messages_in(log);
  const std::vector<LogError> errors = errors_among(messages, listing);
  FoldedLog folded;
  Words lines;
  if (errors.empty()) {
    // Python ends with its error, and a compiler that was stopped begins with the reason.
    const auto error =
        std::find_if(all.rbegin(), all.rend(), [](auto& line) { return line.contains("Error: "); });
    const std::string text = error != all.rend() ? *error : all.empty() ? "" : all.front();
    folded.first = {shortened(text), log, listing.first_spot_in(log)};
    for (const std::string& line : all) {
      if (lines.size() < most_lines_of_a_strange_log) lines.push_back(shortened(line));
    }
  } else {
    folded.first = first_error_of(errors[0], listing);
    // One slip in the use of a template gives an error for each place that trips over it.
    Words origins;
    for (const LogError& error : errors) {
      const std::string& origin =
          (error.origin != nullptr ? error.origin : error.message)->lines[0];
      if (origins.size() == most_errors_shown || has(origins, origin)) continue;
      origins.push_back(origin);
      lines = lines + lines_to_show(error, listing);
    }
  }
  if (all.size() > lines.size()) {
    lines.push_back("(" + count_of(all.size() - lines.size(), "more line") + " folded away)");
  }
  folded.text = join(lines, "\n") + "\n";
  return folded;
}

}  // namespace judge
