#include "judge/service/own_input.hpp"

#include "judge/testset/named_files.hpp"

namespace judge {

Trial run_on_input(const Build& build, const Problem& problem, sandbox::Slots& slots,
                   const std::function<File()>& input) {
  if (!build.program) return {.verdict = Verdict::compile_error};
  sandbox::Command command = build.program->as_usual().command(problem.limits);
  connect_files(command, problem, input());
  Trial trial = run_program(*build.program, command, slots);
  take_output_file(trial.outcome, problem);
  return trial;
}

}  // namespace judge
