#include "judge/authoring/package_rules.hpp"

#include <algorithm>
#include <atomic>
#include <format>

#include "judge/grading/grade.hpp"
#include "judge/testset/checking.hpp"
#include "judge/testset/given.hpp"
#include "judge/testset/package_programs.hpp"
#include "problems/kit/arguments.hpp"

namespace judge {
namespace {

bool is_among(Verdict verdict, const std::vector<Verdict>& verdicts) {
  return std::ranges::count(verdicts, verdict) != 0;
}

// Old packages do not say which Python a program is in.
bool looks_like_python2(const Source& source, const std::string& complaint) {
  const std::string& text = source.files[0].bytes;
  if (source.language != "python" || text.substr(0, text.find('\n')).contains("python3"))
    return false;
  return complaint.contains("SyntaxError") || complaint.contains("TabError") ||
         (complaint.contains("NameError") &&
          (text.contains("xrange") || text.contains("raw_input")));
}

// What is wrong with the verdicts of its tests, all of which were run, or "".
std::string breach_in_tests(const Solution& solution, const Result& result) {
  bool has_expected = false;
  for (const TestResult& test : result.tests) {
    if (!is_among(test.verdict, solution.permitted))
      return code_of(test.verdict) + " on test " + test.name;
    has_expected = has_expected || is_among(test.verdict, solution.expected);
  }
  return has_expected ? "" : code_of(result.verdict);
}

std::string promise_of(const Solution& solution) {
  Words codes;
  for (const Verdict verdict : solution.expected) codes.push_back(code_of(verdict));
  return join(codes, " or ");
}

class PackageVerifier {
 public:
  PackageVerifier(Workshop& workshop, const VerifyOptions& options)
      : inspection_{workshop, options.library, options.progress}, options_(options) {}

  Verification run() {
    for (const Diagnostic& warning : package_.warnings) findings_.warn(warning);
    if (options_.mutants)
      findings_.warn({{problem_.spec}, "coverage", "mutants need a problem in our own format"});
    result_.test_count = problem_.tests.size();
    findings_.attempt([&] {
      tests_ = build_tests(workshop_, options_.secret, TestChoice::all, options_.progress);
      check_inputs();
      compile_checkers(workshop_);
      for (const SelfTest& test : package_.self_tests)
        findings_.attempt([&] { check_self_test(test); });
      if (!has(options_.skipped, "verdict")) check_solutions();
    });
    result_.findings = findings_.sorted();
    return std::move(result_);
  }

 private:
  const Cache& cache() const { return workshop_.toolchain().cache(); }

  // Nothing, with a warning, if it cannot be run here.
  std::optional<Source> usable_source(const fs::path& file, const char* rule) {
    std::string cause = "`build` and `run` scripts are only for validators";
    try {
      Source source = read_package_program(file, package_, workshop_.toolchain().languages());
      if (!is_scripted(source)) workshop_.toolchain().compiler_for(source);
      if (!is_scripted(source) || rule == std::string_view("input")) return source;
    } catch (const BadInput& error) {
      cause = error.what();
    } catch (const NotInstalled& error) {
      cause = error.what();
    }
    findings_.warn({{file}, rule, "not run: " + cause});
    return std::nullopt;
  }

  void warn_of_python2(const fs::path& file, const char* rule) {
    findings_.warn({{file}, rule, "not run: it seems to be in Python 2, which is not supported"});
  }

  // Its reason, if it rejects the input.
  std::optional<std::string> objection_of(const fs::path& validator, const TestSpec& test,
                                          const File& input) {
    const TestRules& rules = rules_of(&test);
    Words arguments;
    for (const std::string& name : {std::string(), validator.stem().string()}) {
      if (rules.validator_arguments.contains(name)) arguments = rules.validator_arguments.at(name);
    }
    const sandbox::Outcome outcome =
        workshop_.other("validator", validator).run({arguments + rules.arguments, input});
    if (outcome.exited_with(package_.format == Format::icpc ? kit::exit_accepted : 0)) return {};
    return reason_in(outcome);
  }

  void find_validators() {
    for (const fs::path& file : package_.validators) {
      const std::optional<Source> source = usable_source(file, "input");
      if (!source) continue;
      const Test& first = tests_.tests[0];
      findings_.attempt([&] {
        std::string complaint;
        try {
          complaint = objection_of(file, *first.spec, first.open(cache()).input).value_or("");
        } catch (const ProblemFault& fault) {
          if (!looks_like_python2(*source, complaint = fault.detail)) throw;
        }
        looks_like_python2(*source, complaint) ? warn_of_python2(file, "input")
                                               : validators_.push_back(file);
      });
    }
    if (validators_.empty())
      findings_.warn({{problem_.spec}, "coverage", "no validator checks the inputs"});
  }

  void check_inputs() {
    if (!has(options_.skipped, "bounds")) find_validators();
    std::atomic<std::int64_t> size = 0;
    inspection_.for_each("Checking inputs", tests_.tests.size(), [&](std::size_t index) {
      const Test& test = tests_.tests[index];
      const TestCase files = test.open(cache());
      size += files.input.size().count + files.answer.size().count;
      for (const fs::path& validator : validators_) {
        if (const auto reason = objection_of(validator, *test.spec, files.input)) {
          findings_.fault({{validator}, "input", "the validator rejects test " + test.spec->name},
                          *reason);
        }
      }
    });
    result_.test_size = {size};
  }

  void check_self_test(const SelfTest& self) {
    const TestSpec& test = self.test;
    if (self.kind == SelfTest::Kind::invalid_input) {
      const File input = open_given(test.file).sealed_copy();
      const auto rejects = [&](const fs::path& file) {
        return objection_of(file, test, input).has_value();
      };
      if (validators_.size() == package_.validators.size() &&
          std::ranges::none_of(validators_, rejects)) {
        findings_.fault({{test.file}, "strictness", "no validator rejects this input"});
      }
    } else if (!workshop_.interactor() && fs::exists(self.output)) {
      const TestCase files = {read_given(test.file).sealed_copy(),
                              read_given(test.answer).sealed_copy(), &test};
      const File output = open_given(self.output).sealed_copy();
      const bool is_accepted = !check_output(workshop_, files, output, "on " + test.name);
      if (is_accepted == (self.kind == SelfTest::Kind::valid_output)) return;
      findings_.fault(
          {{self.output},
           "strictness",
           is_accepted ? "this wrong output is accepted" : "this right output is rejected"});
    }
  }

  void check_solutions() {
    if (problem_.solutions.empty())
      findings_.warn({{problem_.spec}, "coverage", "there is no solution to try the tests with"});
    for (const Solution& solution : problem_.solutions) {
      options_.progress("Running solutions", &solution - problem_.solutions.data(),
                        problem_.solutions.size());
      if (const auto source = usable_source(solution.file, "verdict"))
        check_solution(solution, *source);
    }
  }

  void check_solution(const Solution& solution, const Source& source) {
    const Build build = workshop_.compile(source, Purpose::tool);
    Result result = grade(build, tests_, workshop_, {.run_every_test = options_.every_test});
    const TestResult* failure = result.first_failure();
    const std::string complaint =
        failure == nullptr
            ? build.log
            : failure->reason + "\n" + failure->evidence.value_or(Evidence()).message;
    if (looks_like_python2(source, complaint)) return warn_of_python2(solution.file, "verdict");
    std::string breach;
    if (!is_among(result.verdict, solution.expected)) {
      breach = code_of(result.verdict) + (failure != nullptr ? " on test " + failure->name : "");
    }
    // The format lets one failure hide the one that the solution is filed under.
    const bool may_be_hidden =
        !breach.empty() && failure != nullptr && is_among(result.verdict, solution.permitted);
    if (may_be_hidden && !options_.every_test)
      result = grade(build, tests_, workshop_, {.run_every_test = true});
    if (!solution.permitted.empty() && !result.tests.empty() &&
        (may_be_hidden || (options_.every_test && !solution.is_right()))) {
      breach = breach_in_tests(solution, result);
    }
    const std::string name = solution.file.filename();
    if (!breach.empty()) {
      findings_.fault(
          {solution.place, "verdict",
           std::format("{} should get {}, but gets {}", name, promise_of(solution), breach)},
          complaint);
    } else if (result.score < solution.least_score || result.score > solution.most_score) {
      findings_.fault({solution.place, "verdict",
                       std::format("{} should score from {} to {}, but scores {}", name,
                                   solution.least_score, solution.most_score, result.score)});
    }
    result_.solutions.push_back({solution, result.verdict, std::move(result.tests), result.score});
  }

  Inspection inspection_;
  const VerifyOptions& options_;
  Workshop& workshop_ = inspection_.workshop;
  FindingList& findings_ = inspection_.findings;
  const Problem& problem_ = workshop_.problem();
  const Package& package_ = *problem_.package;
  TestSet tests_;
  std::vector<fs::path> validators_;
  Verification result_;
};

}  // namespace

Verification verify_package(Workshop& workshop, const VerifyOptions& options) {
  return PackageVerifier(workshop, options).run();
}

}  // namespace judge
