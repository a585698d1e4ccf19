#include "judge/cli/commands.hpp"
#include "judge/cli/dispatch.hpp"
#include "judge/cli/options.hpp"

namespace judge::cli {

Command serve_command() {
  return {
      "serve",
      "Run the online judge: web pages, an API and a queue",
      {{"--listen", "HOST:PORT", "Where to listen (default: 127.0.0.1:8080)"},
       {"--public-url", "URL", "The address that browsers use, behind a proxy or for HTTPS"},
       {"--problems", "DIR", "A folder of your own problems, beside the course's", Option::any},
       {"--slots", "N", "Programs at once (default: one per core); 0 leaves grading to workers"},
       {"--queue", "URL", "A NATS server, through which other machines help to grade"},
       {"--lease", "TIME", "How long a silent worker keeps its jobs (default: 20s)"},
       json_option},
      [](Judge& judge, const Arguments&) -> Exit { hand_over_to_network(judge.settings()); }};
}

}  // namespace judge::cli
