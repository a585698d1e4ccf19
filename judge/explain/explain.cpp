#include "judge/explain/explain.hpp"

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/explain/diagnosis.hpp"
#include "judge/explain/hints.hpp"
#include "judge/explain/traps.hpp"
#include "judge/explain/wording.hpp"

namespace judge {
namespace {

// A checked build is many times slower than a plain one.
constexpr Duration checked_time_on_example = std::chrono::milliseconds(700);
constexpr Duration checked_time_on_test = std::chrono::seconds(6);
constexpr Bytes largest_small_test = kib(1);

void point_at(Explanation& explanation, const Fault& fault) {
  explanation.kind = fault.kind;
  if (!fault.spot) return;
  explanation.file = fault.spot->file;
  explanation.line = fault.spot->line;
}

Explanation explain_compile_error(const std::string& log, const Listing& listing) {
  const FoldedLog folded = fold_log(log, listing);
  const FirstError& error = folded.first;
  const std::optional<Fault> trap = trap_behind(error, listing);
  const std::string place = error.spot ? " is on " + listing.name_of(*error.spot) : " is";
  Explanation explanation{
      .message = valid_utf8(trap ? tell_of_fault(*trap, listing)
                                 : "The first error" + place + ": " + error.text),
      .compiler_output = valid_utf8(folded.text)};
  point_at(explanation, trap.value_or(Fault{.kind = "compile-error", .spot = error.spot}));
  return explanation;
}

// From the samples alone, so that the search owes nothing to a hidden test.
Duration setup_time_in(const Result& result) {
  std::optional<Duration> least;
  for (const TestResult& test : result.tests) {
    if (!test.is_sample || is_for_cost(test.verdict)) continue;
    least = std::min(test.time, least.value_or(test.time));
  }
  return least.value_or(Duration());
}

// The study of a program that compiled, and failed a test.
class Inquiry {
 public:
  Inquiry(const Source& source, const Listing& listing, const Result& result, Effort& effort,
          const std::string& secret, Program program)
      : listing_(listing),
        failed_(*result.first_failure()),
        workshop_(effort.workshop()),
        secret_(secret),
        inputs_(effort),
        subject_(std::move(program), effort, setup_time_in(result)),
        diagnosis_(source, listing, subject_) {}

  Explanation conclude() {
    if (failed_.verdict == Verdict::runtime_error) diagnosis_.prepare();
    const SearchResult findings = find_counterexample(subject_, inputs_, failed_.verdict);
    if (findings.counterexample) {
      study(*findings.counterexample);
    } else if (is_for_cost(failed_.verdict)) {
      explanation_ = tell_of_cost(failed_, subject_.passes(),
                                  workshop_.reference().run({.input = open_failed_test().input}));
    } else {
      study_failed_test(findings.unsteady);
    }
    if (const std::optional<Fault> trap = swallowed_line(listing_);
        trap && explanation_.line == 0) {
      blame(*trap);
    }
    return explanation_;
  }

 private:
  void study(const Counterexample& found) {
    explanation_ = tell_of_counterexample(found, failed_);
    if (found.trial.verdict == Verdict::wrong_answer) add_hint(likely_mistake(subject_, inputs_));
    const bool crashed = failed_.verdict == Verdict::runtime_error;
    if (!crashed && !explanation_.mistake.empty()) return;
    if (has_sanitizers() || found.trial.verdict == Verdict::runtime_error) {
      if (const auto fault = diagnosis_.fault_on(found.specimen.open(), checked_time_on_example)) {
        return blame(*fault);
      }
    }
    if (crashed && found.trial.verdict != Verdict::runtime_error) diagnose_failed_test();
  }

  void study_failed_test(bool unsteady) {
    const bool is_small = open_failed_test().input.size() <= largest_small_test;
    explanation_ = unsteady ? tell_of_unsteadiness()
                            : tell_of_no_small_failure(failed_, subject_.passes(), is_small);
    if (failed_.verdict == Verdict::runtime_error || has_sanitizers()) diagnose_failed_test();
    if (failed_.verdict == Verdict::wrong_answer && !failed_.is_sample && !unsteady &&
        !workshop_.problem().package) {
      add_hint(likely_mistake(subject_, build_tests(workshop_, secret_), failed_test()));
    }
  }

  void diagnose_failed_test() {
    const std::optional<Fault> fault =
        diagnosis_.fault_on(open_failed_test(), checked_time_on_test);
    if (!fault) return;
    // With the fault found, guesses at it are only noise.
    if (!explanation_.example) explanation_.message.clear();
    blame(*fault, "on test " + failed_.name + ", ");
  }

  void blame(const Fault& fault, const std::string& opening = "") {
    point_at(explanation_, fault);
    std::string& message = explanation_.message;
    message += (message.empty() ? "" : " ") + tell_of_fault(fault, listing_, opening);
  }

  void add_hint(const Solution* solution) {
    if (solution == nullptr) return;
    explanation_.mistake = solution->file.stem();
    explanation_.hint = solution->hint;
  }

  bool has_sanitizers() const { return !subject_.program().language->diagnose.empty(); }

  Test failed_test() const {
    for (const TestSpec& spec : workshop_.problem().tests) {
      if (spec.name == failed_.name) return build_test(workshop_, spec, secret_);
    }
    throw std::runtime_error("the problem no longer has the test " + failed_.name);
  }

  TestCase open_failed_test() const { return failed_test().open(workshop_.toolchain().cache()); }

  const Listing& listing_;
  const TestResult& failed_;
  Workshop& workshop_;
  const std::string& secret_;
  FreshInputs inputs_;
  Subject subject_;
  Diagnosis diagnosis_;
  Explanation explanation_;
};

}  // namespace

std::optional<Explanation> explain(const Source& source, const Result& result, Workshop& workshop,
                                   const std::string& secret, const std::stop_token& stop) {
  const bool compiled = result.verdict != Verdict::compile_error;
  if (stop.stop_requested() || result.verdict == Verdict::judge_error ||
      (compiled && result.first_failure() == nullptr)) {
    return std::nullopt;
  }
  const Listing listing(source);
  if (!compiled) return explain_compile_error(result.compiler_output, listing);
  // An interactor's input is not the program's, and a package has no reference to be measured by.
  if (workshop.interactor() || (workshop.problem().package && is_for_cost(result.verdict)))
    return std::nullopt;
  Effort effort(workshop, stop);
  std::optional<Program> program = workshop.compile(source).program;
  if (!program) throw std::runtime_error("the program no longer compiles");
  const Explanation explanation =
      Inquiry(source, listing, result, effort, secret, std::move(*program)).conclude();
  return stop.stop_requested() ? std::nullopt : std::optional(explanation);
}

}  // namespace judge
