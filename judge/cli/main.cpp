#include <cstdio>

#include "judge/cli/commands.hpp"
#include "judge/cli/parse.hpp"
#include "judge/cli/terminal.hpp"

namespace judge::cli {
namespace {

Exit dispatch(int count, char** words) {
  const std::vector<Command> commands = {
      list_command(),    statement_command(), editorial_command(), grade_command(),  run_command(),
      history_command(), generate_command(),  seed_command(),      verify_command(), new_command(),
      doctor_command(),  prepare_command(),   rejudge_command(),
  };
  const std::optional<Invocation> invocation = parse(count, words, commands, JUDGE_VERSION);
  if (!invocation) return Exit::done;
  Settings settings = Settings::from_environment(fs::read_symlink("/proc/self/exe").parent_path());
  settings.slots = static_cast<int>(invocation->arguments.number("--slots", 1, 256).value_or(0));

  Judge judge(std::move(settings));
  const Exit exit = invocation->command.run(judge, invocation->arguments);
  sandbox::check(std::fflush(stdout), "write the output");
  prepare_in_background(judge.take_wishes());
  return exit;
}

Exit complain(Exit exit, std::string_view message) {
  // An interrupt makes things fail on its way out, and those failures are not news.
  const Uninterrupted unless_interrupted;
  tell("judge: " + printable(trim(message)) + "\n");
  return exit;
}

Exit run_and_report(int count, char** words) {
  try {
    return dispatch(count, words);
  } catch (const BadInput& error) {
    return complain(Exit::bad_input, error.what());
  } catch (const ProblemFault& fault) {
    return complain(Exit::our_fault, fault.what() + ("\n" + fault.detail));
  } catch (const std::exception& error) {
    return complain(Exit::our_fault, error.what());
  }
}

}  // namespace
}  // namespace judge::cli

int main(int argc, char** argv) {
  judge::handle_interrupts();
  return static_cast<int>(judge::cli::run_and_report(argc, argv));
}
