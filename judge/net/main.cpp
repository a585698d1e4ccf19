// What `judge` hands over to for the commands that speak HTTP.
#include "judge/cli/commands.hpp"
#include "judge/cli/dispatch.hpp"
#include "judge/net/remote.hpp"
#include "judge/net/serving.hpp"
#include "judge/net/surroundings.hpp"
#include "judge/net/working.hpp"

int main(int argc, char** argv) {
  using namespace judge::cli;
  judge::handle_interrupts();
  const auto done_by = [](Command command, decltype(Command::run) run) {
    command.run = run;
    return command;
  };
  const std::vector<Command> commands = {
      done_by(serve_command(), judge::net::serve), done_by(worker_command(), judge::net::work),
      done_by(grade_command(), judge::net::grade_remotely),
      done_by(history_command(), judge::net::show_remote_history)};
  return static_cast<int>(run_and_report(argc, argv, commands, judge::net::judge_version()));
}
