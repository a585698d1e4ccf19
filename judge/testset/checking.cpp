#include "judge/testset/checking.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "judge/base/encoding.hpp"
#include "judge/problem/package.hpp"
#include "problems/kit/arguments.hpp"

namespace judge {
namespace {

constexpr const char* log_name = "log.txt";

File collected(const sandbox::Outcome& outcome, std::string_view name) {
  for (const sandbox::NamedFile& file : outcome.files) {
    if (file.name == name) return file.content;
  }
  return {};
}

std::string text_in(const File& file) {
  return file ? valid_utf8(trim(file.read(0, Bytes{1000}))) : "";
}

Worth worth_of(const TestCase& test) { return test.spec != nullptr ? test.spec->worth : Worth(); }

Tool::Call call_for_checking(const Problem& problem, const TestCase& test, const File& output) {
  const std::vector<sandbox::NamedFile> two = {{"input", test.input}, {"answer", test.answer}};
  std::vector<sandbox::NamedFile> three = two;
  three.push_back({"user_out", output});
  const Words& more = rules_of(test.spec).checker_arguments;
  switch (problem.convention) {
    case Convention::kit:
      return {Words{"input", "answer", "./"} + problem.constants, output, two};
    case Convention::icpc:
      return {Words{"input", "answer", "./"} + more, output, two, "*.txt"};
    case Convention::testlib:
      return {Words{"input", "user_out", "answer"} + more, {}, three};
    case Convention::hustoj:
      return {{"input", "answer", "user_out"}, {}, three};
    case Convention::qduoj:
      return {{"input", "user_out"}, {}, three};
    case Convention::lemon:
      return {{"input", "user_out", "answer", std::format("{:.0f}", std::ceil(worth_of(test).most)),
               "score.txt", "message.txt"},
              {},
              three,
              "*.txt"};
    case Convention::syzoj:
      break;
  }
  three.push_back({"code", File::in_memory("")});
  return {{}, {}, three};
}

// What one run of a checker or interactor means.
class Reading {
 public:
  Reading(const Problem& problem, const Tool& tool, const TestCase& test,
          const sandbox::Outcome& outcome, const std::string& occasion)
      : problem_(problem), tool_(tool), test_(test), outcome_(outcome), occasion_(occasion) {}

  Assessment assessment() const {
    if (outcome_.ending != sandbox::Ending::exited) fail();
    switch (problem_.convention) {
      case Convention::kit:
        return {is_42(), reason_in(outcome_)};
      case Convention::icpc:
        return by_icpc();
      case Convention::testlib:
        return by_testlib();
      case Convention::hustoj:
      case Convention::qduoj:
        return {outcome_.code == 0, reason_in(outcome_)};
      case Convention::lemon:
        return by_share(number_in(text_in(collected(outcome_, "score.txt"))) /
                            std::max(1.0, std::ceil(worth_.most)),
                        text_in(collected(outcome_, "message.txt")));
      case Convention::syzoj:
        break;
    }
    if (outcome_.code != 0) fail();
    return by_share(number_in(text_in(outcome_.output)) / 100, reason_in(outcome_));
  }

 private:
  [[noreturn]] void fail() const {
    sandbox::Outcome told = outcome_;
    told.errors += text_in(collected(outcome_, "judgemessage.txt"));
    tool_.fail(told, occasion_);
  }

  [[noreturn]] void refuse_score(const std::string& detail) const {
    throw tool_.fault("gave an impossible score " + occasion_, detail);
  }

  double number_in(const std::string& text) const {
    const Words words = split_words(text);
    const std::optional<double> number = words.empty() ? std::nullopt : parse_number(words[0]);
    if (!number) refuse_score("`" + text + "` is not a number");
    return *number;
  }

  double within(double value, double least, double most) const {
    const double slack = 1e-6;
    if (value < least - slack || value > most + slack) {
      refuse_score(std::format("{} is not from {} to {}", value, least, most));
    }
    return std::clamp(value, least, most);
  }

  Assessment by_share(double share, std::string message) const {
    share = within(share, 0, 1);
    return {share == 1, std::move(message), share * worth_.most};
  }

  bool is_42() const {
    if (outcome_.code != kit::exit_accepted && outcome_.code != kit::exit_rejected) fail();
    return outcome_.code == kit::exit_accepted;
  }

  Assessment by_icpc() const {
    Assessment assessment{is_42(), text_in(collected(outcome_, "teammessage.txt"))};
    // A learner sees all that is said of a sample, and this file is for the staff.
    if (assessment.message.empty() && (test_.spec == nullptr || !test_.spec->is_sample())) {
      assessment.message = text_in(collected(outcome_, "judgemessage.txt"));
    }
    if (!assessment.accepted || problem_.full_points == 0) return assessment;
    const File score = collected(outcome_, "score.txt");
    const File multiplier = collected(outcome_, "score_multiplier.txt");
    if (score && multiplier) refuse_score("it wrote both score.txt and score_multiplier.txt");
    if (score) assessment.points = within(number_in(text_in(score)), worth_.least, worth_.most);
    if (multiplier) {
      assessment.points = within(within(number_in(text_in(multiplier)), 0, 1) * worth_.accepted,
                                 worth_.least, worth_.most);
    }
    return assessment;
  }

  // What follows `prefix` on the last line of standard error that starts with it.
  std::optional<std::string> after(std::string_view prefix) const {
    const std::string errors = "\n" + outcome_.errors;
    const std::size_t at = errors.rfind("\n" + std::string(prefix));
    if (at == std::string::npos) return std::nullopt;
    return errors.substr(at + 1 + prefix.size());
  }

  Assessment by_testlib() const {
    std::string message = reason_in(outcome_);
    const bool in_points = problem_.package && problem_.package->format == Format::polygon;
    const auto as_share = [](double value) { return value > 1 ? value / 100 : value; };
    // Its exit status may be any number, 0 too.
    if (const auto part = after("partially correct (")) {
      const double value = number_in(replace_all(*part, ")", " "));
      if (in_points && value != 0) refuse_score("_pc() is not supported; use quitp()");
      return by_share(as_share(value), message);
    }
    constexpr int gives_points = 7;
    if (outcome_.code == gives_points) {
      const double value = number_in(after("points ").value_or(""));
      if (!in_points) return by_share(as_share(value), message);
      if (problem_.package->points_are_percent) return by_share(value / 100, message);
      const double points = within(value, worth_.least, worth_.most);
      return {points >= worth_.accepted, message, points};
    }
    const int code = outcome_.code;
    if (code != 0 && code != 1 && code != 2 && code != 4 && code != 8) fail();
    return {code == 0, message};
  }

  const Problem& problem_;
  const Tool& tool_;
  const TestCase& test_;
  const sandbox::Outcome& outcome_;
  const std::string& occasion_;
  const Worth worth_ = worth_of(test_);
};

std::vector<Tool*> checkers_of(Workshop& workshop) {
  if (!workshop.checker()) return {};
  std::vector<Tool*> tools = {&workshop.checker()};
  if (const auto& package = workshop.problem().package) {
    for (const fs::path& file : package->further_checkers) {
      tools.push_back(&workshop.other("checker", file));
    }
  }
  return tools;
}

}  // namespace

void compile_checkers(Workshop& workshop) {
  for (Tool* checker : checkers_of(workshop)) checker->program();
  if (workshop.interactor()) workshop.interactor().program();
}

Assessment assess_output(Workshop& workshop, const TestCase& test, const File& output,
                         const std::string& occasion) {
  const Problem& problem = workshop.problem();
  Assessment assessment;
  for (Tool* checker : checkers_of(workshop)) {
    const sandbox::Outcome outcome = checker->run(call_for_checking(problem, test, output));
    const std::optional<double> earlier = assessment.points;
    assessment = Reading(problem, *checker, test, outcome, occasion).assessment();
    if (!assessment.accepted) break;
    if (!assessment.points) assessment.points = earlier;
  }
  return assessment;
}

sandbox::Conversation converse_with_interactor(Workshop& workshop, sandbox::Command guest,
                                               const TestCase& test, const std::stop_token& stop) {
  Tool::Call call = call_for_checking(workshop.problem(), test, {});
  if (workshop.problem().convention == Convention::testlib) {
    call = {{"input", log_name, "answer"}, {}, {call.files[0], call.files[1]}, log_name};
  }
  sandbox::Command host = workshop.interactor().command(call);
  // When both wait, it must be the guest that gives out.
  host.limits.wall_time = guest.limits.wall_time + std::chrono::seconds(2);
  sandbox::Meeting meeting{std::move(guest), std::move(host),
                           success_of_interactor(workshop.problem())};
  sandbox::Conversation talk = converse(workshop.toolchain().slots(), meeting, stop);
  if (!workshop.interactor().relink_after(talk.host, meeting.host)) return talk;
  return converse(workshop.toolchain().slots(), meeting, stop);
}

int success_of_interactor(const Problem& problem) {
  return problem.convention == Convention::testlib ? 0 : kit::exit_accepted;
}

Assessment assess_dialogue(Workshop& workshop, const TestCase& test, const sandbox::Outcome& host,
                           const std::string& occasion) {
  Assessment assessment =
      Reading(workshop.problem(), workshop.interactor(), test, host, occasion).assessment();
  if (!assessment.accepted || !workshop.checker()) return assessment;
  return assess_output(workshop, test, log_of(host), occasion);
}

File log_of(const sandbox::Outcome& host) {
  const File log = collected(host, log_name);
  return log ? log : File::in_memory("");
}

std::string reason_in(const sandbox::Outcome& outcome) {
  return valid_utf8(trim(outcome.errors).substr(0, 1000));
}

}  // namespace judge
