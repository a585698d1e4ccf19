#include "judge/cli/commands.hpp"
#include "judge/cli/dispatch.hpp"

int main(int argc, char** argv) {
  using namespace judge::cli;
  judge::handle_interrupts();
  const std::vector<Command> commands = {
      list_command(),    statement_command(), editorial_command(), grade_command(),
      run_command(),     history_command(),   generate_command(),  seed_command(),
      verify_command(),  new_command(),       export_command(),    class_command(),
      rejudge_command(), similar_command(),   serve_command(),     worker_command(),
      user_command(),    backup_command(),    doctor_command(),    prepare_command(),
  };
  return static_cast<int>(run_and_report(argc, argv, commands, JUDGE_VERSION));
}
