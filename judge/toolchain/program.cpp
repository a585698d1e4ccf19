#include "judge/toolchain/program.hpp"

namespace judge {

sandbox::Command Program::command(const ProblemLimits& limits, const Words& arguments) const {
  const ProblemLimits own = language->limits_for(limits);
  sandbox::Command command{.limits = {.cpu_time = own.time,
                                      .wall_time = own.time * 2 + std::chrono::seconds(1),
                                      .memory = own.memory,
                                      .output = own.output,
                                      .cap_address_space = !reserves_memory}};
  if (run.empty()) {
    command.arguments = {"program"};
    command.executable = files.at(0).content;
  } else {
    const std::string memory = std::to_string(limits.memory.in_kib() / 1024);
    for (const std::string& word : run) {
      command.arguments.push_back(replace_all(word, "{memory_mib}", memory));
    }
    command.copies = files;
  }
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

}  // namespace judge
