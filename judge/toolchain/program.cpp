#include "judge/toolchain/program.hpp"

#include <algorithm>

namespace judge {
namespace {

// The JVM refuses more.
constexpr Bytes largest_thread_stack = gib(1);

std::string mib_in(Bytes bytes) { return std::to_string(bytes.in_kib() / 1024); }

}  // namespace

Program Program::as_usual() const {
  if (!link_as_usual) return *this;
  return {language, run, link_as_usual(), reserves_memory, own_names};
}

sandbox::Command Program::command(const ProblemLimits& limits, const Words& arguments) const {
  const ProblemLimits own = language->limits_for(limits);
  sandbox::Command command{.environment = language->environment,
                           .limits = {.cpu_time = own.time,
                                      .wall_time = own.time * 2 + std::chrono::seconds(1),
                                      .memory = own.memory,
                                      .output = own.output,
                                      .cap_address_space = !reserves_memory}};
  if (run.empty()) {
    command.arguments = {"program"};
    command.executable = files.at(0).content;
  } else {
    const std::string memory = mib_in(limits.memory);
    const std::string stack = mib_in(std::min(limits.memory, largest_thread_stack));
    for (const std::string& word : run) {
      command.arguments.push_back(
          replace_all(replace_all(word, "{memory_mib}", memory), "{stack_mib}", stack));
    }
    command.copies = files;
  }
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

}  // namespace judge
