#include "judge/explain/diagnosis.hpp"

#include "judge/explain/crash_report.hpp"

namespace judge {
namespace {

// Leaks and mismatched deletes do a short program no harm. The report goes to a file, so that the
// program's own chatter cannot crowd it out.
const Words sanitizer_settings = {
    "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
    "allocator_may_return_null=1:handle_abort=1:quarantine_size_mb=32:malloc_context_size=0:"
    "print_legend=0:print_summary=0:log_path=sanitizer",
    "UBSAN_OPTIONS=print_stacktrace=1"};

std::string sanitized_run(const Program& program, const TestCase& test, Duration time_limit,
                          Effort& effort) {
  ProblemLimits limits = effort.workshop().problem().limits;
  limits.time = time_limit;
  limits.memory = limits.memory * 3 + mib(256);
  sandbox::Command command = command_for(program, test, effort.workshop().problem(), limits);
  command.environment = command.environment + sanitizer_settings;
  command.collect = "sanitizer.*";
  const sandbox::Outcome outcome =
      effort.workshop().toolchain().slots().run(command, effort.stop());
  std::string report = outcome.errors + "\n";
  if (!outcome.files.empty()) report += outcome.files[0].content.read(0, kib(64));
  return program.own_names.restore_in(report);
}

}  // namespace

void Diagnosis::prepare() {
  if (checked_.valid() || subject_.program().language->diagnose.empty()) return;
  checked_ = std::async(std::launch::async, [this] {
    try {
      return subject_.effort().workshop().compile(source_, Purpose::diagnosis);
    } catch (const std::runtime_error&) {
      return Build();  // The rest of the explanation is worth having on a host with no sanitizers.
    }
  });
}

std::optional<Fault> Diagnosis::fault_on(const TestCase& test, Duration time_limit) {
  if (subject_.effort().must_end()) return std::nullopt;
  prepare();
  if (checked_.valid()) {
    const std::optional<Program>& checked = checked_.get().program;
    if (!checked) return std::nullopt;
    return read_sanitizer_report(sanitized_run(*checked, test, time_limit, subject_.effort()),
                                 listing_);
  }
  const Trial trial = subject_.run(test);
  if (trial.verdict != Verdict::runtime_error) return std::nullopt;
  return read_stack_trace(trial.outcome.errors, subject_.program().language->signs.exceptions,
                          listing_);
}

}  // namespace judge
