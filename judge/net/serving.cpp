#include "judge/net/serving.hpp"

#include <malloc.h>
#include <unistd.h>

#include <csignal>

#include "judge/cli/commands.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/net/client.hpp"
#include "judge/net/nats_broker.hpp"
#include "judge/net/surroundings.hpp"
#include "judge/service/signing_in.hpp"
#include "judge/web/server.hpp"
#include "judge/web/site.hpp"

namespace judge::net {
namespace {

bool grades_here(const cli::Arguments& arguments) {
  return arguments.number("--slots", 0, 256) != 0;
}

void suit_the_process_to_serving() {
  // Hundreds of threads would each keep a heap of their own.
  ::mallopt(M_ARENA_MAX, 4);
  ::mallopt(M_MXFAST, 0);  // Merging those small blocks later costs more than they save.
  ::mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // A closed log must not end the service. Ignoring the signal would be inherited by submissions.
  std::signal(SIGPIPE, [](int) {});
}

std::optional<WorkerTerms> terms_for_workers(const cli::Arguments& arguments,
                                             std::optional<NatsBroker>& broker) {
  if (!arguments.has("--queue")) {
    if (arguments.has("--lease")) throw BadInput("--lease goes with --queue");
    if (grades_here(arguments)) return std::nullopt;
    throw BadInput("with --slots 0 and no --queue, nothing would be graded");
  }
  const std::optional<Duration> lease = parse_duration(arguments.find("--lease").value_or("20s"));
  if (!lease || *lease < std::chrono::seconds(1) || *lease > std::chrono::minutes(10)) {
    throw BadInput("--lease is a time from 1s to 10min");
  }
  const std::string token = token_in("JUDGE_QUEUE_TOKEN");
  broker.emplace(arguments.text("--queue"), token);
  try {
    broker->check();
  } catch (const Unreachable& error) {
    // Submissions can be taken, and graded here, without it.
    log_to_standard_error(error.what());
  }
  return WorkerTerms{*broker, token, *lease, judge_version()};
}

void announce(Service& service, const web::Listener& listener, const web::PublicUrl& url,
              bool as_json) {
  const std::string home = url.origin().empty() ? listener.url : url.origin();
  const std::string link =
      needs_setup(service) ? home + "/setup?secret=" + service.setup_secret : "";
  if (as_json) {
    cli::print_line(dump({{"url", home},
                          {"listening", listener.url},
                          {"setup_url", link.empty() ? Json() : Json(link)}},
                         false));
  } else {
    cli::print_line("Serving at " + home);
    if (!link.empty()) cli::print_line("Make the teacher's account, once, at " + link);
    if (listener.is_loopback && url.origin().empty()) {
      cli::print_line("Only this machine can reach it. For a class, give --listen 0.0.0.0:8080.");
    }
  }
  std::fflush(stdout);
}

}  // namespace

cli::Exit serve(Judge& judge, const cli::Arguments& arguments) {
  suit_the_process_to_serving();
  const web::PublicUrl url(arguments.text("--public-url"));
  const Words folders = arguments.all("--problems");
  std::optional<NatsBroker> broker;
  Service service(judge, {.own_problems = {folders.begin(), folders.end()},
                          .grades_here = grades_here(arguments),
                          .prepares = cli::may_prepare_in_background(),
                          .remote = terms_for_workers(arguments, broker),
                          .log = log_to_standard_error});
  web::Site site(service, url);
  const web::Listener listener(arguments.find("--listen").value_or("127.0.0.1:8080"));
  const web::Server server(listener, [&](const web::Request& head) { return site.receive(head); });
  announce(service, listener, url, arguments.has("--json"));
  while (true) ::pause();
}

}  // namespace judge::net
