#include "judge/cli/commands.hpp"
#include "judge/cli/dispatch.hpp"
#include "judge/cli/options.hpp"

namespace judge::cli {

Command worker_command() {
  return {"worker",
          "Grade for a service on another machine",
          {{"--server", "URL", "The service; JUDGE_TOKEN is that of a worker's account",
            Option::required},
           {"--queue", "URL", "The NATS server that the service uses", Option::required},
           slots_option},
          [](Judge& judge, const Arguments&) -> Exit { hand_over_to_network(judge.settings()); }};
}

}  // namespace judge::cli
