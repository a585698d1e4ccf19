#include "judge/cli/parse.hpp"

#include <CLI/CLI.hpp>

namespace judge::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
  if (option.name.starts_with("--") && option.value.empty()) {
    app.add_flag(option.name)->description(option.help)->disable_flag_override();
    return;
  }
  CLI::Option* added = app.add_option(option.name)->description(option.help);
  added->type_name(option.value)->required(option.count == Option::required);
  if (option.count == Option::any) {
    added->take_all();
    if (option.value.empty()) added->expected(-1)->allow_extra_args();
  }
}

Arguments collect(const CLI::App& app, const Command& command) {
  std::map<std::string, Words> given;
  for (const Option& option : command.options) {
    const CLI::Option* parsed = app.get_option(option.name);
    if (parsed->count() == 0) continue;
    if (option.count != Option::any && !option.value.empty() && parsed->count() > 1) {
      throw BadInput(option.name + " is given more than once");
    }
    given[option.name] = parsed->results();
  }
  return Arguments(std::move(given));
}

}  // namespace

std::optional<Invocation> parse(int count, char** words, const std::vector<Command>& commands,
                                const std::string& version) {
  CLI::App app("Grades programs on hidden tests, and keeps every verdict.", "judge");
  app.set_version_flag("--version", "judge " + version);
  app.require_subcommand(0, 1);
  const std::string first = count > 1 ? words[1] : "--help";
  const Command* chosen = nullptr;
  Words names;
  for (const Command& command : commands) {
    names.push_back(command.name);
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    if (command.name != first) continue;
    chosen = &command;
    for (const Option& option : command.options) declare(*subcommand, option);
  }
  if (chosen == nullptr && !first.starts_with('-') && first != "help") {
    const std::string hint = did_you_mean(first, names);
    throw BadInput("there is no command `" + first + "`" +
                   (hint.empty() ? "; see `judge --help`" : hint));
  }
  try {
    if (count == 1 || first == "help") throw CLI::CallForHelp();
    app.parse(count, words);
    if (chosen == nullptr) throw CLI::RequiredError("A command");
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw BadInput(error.what() + ("; see `judge " + (chosen != nullptr ? first + " " : "")) +
                   "--help`");
  }
  return Invocation{*chosen, collect(*app.get_subcommand(first), *chosen)};
}

}  // namespace judge::cli
