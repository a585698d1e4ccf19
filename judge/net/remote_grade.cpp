#include <cstdio>

#include "judge/cli/explanation.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/report.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/net/remote.hpp"
#include "judge/service/secrecy.hpp"

namespace judge::net {
namespace {

// Gives the submission once its stream has told of `event`.
Record await_event(Remote& remote, const std::string& path, const std::string& event) {
  std::string heard;
  const auto waits = [&] { return !heard.contains("event: " + event + "\n"); };
  const auto listen = [&](std::string_view data) {
    heard = heard.substr(heard.rfind('\n') + 1).append(data);
    return waits();
  };
  while (waits()) remote.send({.path = path + "/events", .on_data = listen});
  return without_secrets(record_from(remote.get(path)));
}

}  // namespace

cli::Exit grade_remotely(Judge& judge, const cli::Arguments& arguments) {
  for (const char* option : {"--student", "--samples", "--slots", "--gradescope"}) {
    if (arguments.has(option)) throw BadInput(option + std::string(" cannot go with --server"));
  }
  const Source source = cli::source_in(arguments, judge.languages());
  Remote remote(arguments);
  const Json queued = remote.post("/submissions", {{"problem", arguments.text("PROBLEM")},
                                                   {"language", source.language},
                                                   {"standard", source.standard},
                                                   {"files", json_of(source)},
                                                   {"all_tests", arguments.has("--all-tests")}});
  const std::string path = "/submissions/" + queued.at("id").dump();
  cli::ProgressBar bar;
  bar.reporter()("Waiting for the verdict", 0, 0);
  Record record = await_event(remote, path, "done");
  bar.wipe();
  const Verdict verdict = record.judging.value().result.verdict;
  const bool as_json = arguments.has("--json");
  if (!as_json) cli::print(cli::render_result(record));
  if (arguments.has("--no-explain")) {
    record.judging->explanation.reset();
  } else if (verdict != Verdict::accepted) {
    std::fflush(stdout);
    record = await_event(remote, path, "settled");
  }
  cli::print(as_json ? dump(json_of(record)) + "\n" : cli::render_explanation(record));
  return cli::exit_for(verdict);
}

}  // namespace judge::net
