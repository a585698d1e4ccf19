#include "judge/service/own_input.hpp"

namespace judge {

Trial run_on_input(const Build& build, const ProblemLimits& limits, sandbox::Slots& slots,
                   const std::function<File()>& input) {
  if (!build.program) return {.verdict = Verdict::compile_error};
  sandbox::Command command = build.program->as_usual().command(limits);
  command.input = input();
  return run_program(*build.program, command, slots);
}

}  // namespace judge
