#pragma once

#include "judge/cli/command.hpp"

namespace judge::cli {

Command backup_command();
Command class_command();
Command doctor_command();
Command editorial_command();
Command export_command();
Command generate_command();
Command grade_command();
Command history_command();
Command list_command();
Command new_command();
Command prepare_command();
Command rejudge_command();
Command run_command();
Command seed_command();
Command serve_command();
Command similar_command();
Command statement_command();
Command user_command();
Command verify_command();
Command worker_command();

/// Unless JUDGE_PREPARE is `off`.
bool may_prepare_in_background();
/// Leaves a `judge prepare` at work on the toolchain's wishes, at the lowest priority.
void prepare_in_background(const Words& wishes);

}  // namespace judge::cli
