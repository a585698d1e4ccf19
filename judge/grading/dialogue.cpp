#include "judge/grading/dialogue.hpp"

#include "judge/testset/checking.hpp"

namespace judge {
namespace {

// A pipe holds 64 KiB, or less when the writes do not fill its pages.
constexpr Bytes nearly_full_pipe = kib(32);

std::string explain_stall(const sandbox::Conversation& talk, const Tool& interactor,
                          const std::string& occasion) {
  if (talk.unread_by_guest >= nearly_full_pipe) return "stuck: it does not read the replies";
  if (talk.unread_by_host > Bytes())
    throw interactor.fault("stopped reading " + occasion, talk.host.errors);
  return "idle: both sides waited; flush the output after each line, as std::endl does";
}

}  // namespace

Trial try_in_dialogue(const Program& program, sandbox::Command command, const TestCase& test,
                      Workshop& workshop, const std::string& occasion,
                      const std::stop_token& stop) {
  using sandbox::Ending;
  sandbox::Conversation talk;
  Trial trial = run_program(program, std::move(command), [&](const sandbox::Command& guest) {
    const sandbox::Conversation latest = converse_with_interactor(workshop, guest, test, stop);
    if (!guest.watch_stack) talk = latest;
    sandbox::Outcome outcome = latest.guest;
    if (latest.host.ending == Ending::starved) outcome.ending = Ending::starved;
    return outcome;
  });
  if (stop.stop_requested() || trial.outcome.ending == Ending::starved) return trial;
  if (talk.host.ending != Ending::cancelled) {
    // Having ended well, it let the interactor see the end of its output; but it was too late.
    const bool was_late = talk.guest.exited_with(0) && trial.verdict != Verdict::accepted;
    const Assessment assessment = assess_dialogue(workshop, test, talk.host, occasion);
    const bool was_rejected = !talk.host.exited_with(success_of_interactor(workshop.problem()));
    if (trial.verdict == Verdict::accepted || (was_rejected && !was_late)) {
      trial.reason.clear();
      trial.take(assessment);
      return trial;
    }
  } else if (trial.outcome.ending == Ending::wall_time) {
    trial.reason = explain_stall(talk, workshop.interactor(), occasion);
  }
  return trial;
}

}  // namespace judge
