#include "judge/testset/named_files.hpp"

namespace judge {

void connect_files(sandbox::Command& command, const Problem& problem, const File& input) {
  // A copy can be opened for writing too, as std::fstream does, but takes time and room.
  constexpr Bytes largest_copy = mib(16);
  if (problem.input_file.empty()) {
    command.input = input;
  } else {
    (input.size() <= largest_copy ? command.copies : command.links)
        .push_back({problem.input_file, input});
  }
  if (problem.output_file.empty()) return;
  command.collect = problem.output_file;
  command.limits.scratch += command.limits.output;
}

bool take_output_file(sandbox::Outcome& outcome, const Problem& problem) {
  if (problem.output_file.empty()) return true;
  outcome.output = outcome.files.empty() ? File::in_memory("") : outcome.files[0].content;
  return !outcome.files.empty();
}

}  // namespace judge
