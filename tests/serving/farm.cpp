#include "tests/serving/farm.hpp"

namespace judge::testing {

void NatsServer::start(const fs::path& configuration) {
  const std::string port = url.empty() ? "-1" : url.substr(url.rfind(':') + 1);
  const fs::path folder = store_.emplace().path();
  const Words settings =
      configuration.empty() ? Words{"-js", "--auth", token} : Words{"-c", configuration};
  child_.emplace(Launch{.words = Words{"/usr/sbin/nats-server", "-a", host_, "-p", port, "-sd",
                                       folder, "--ports_file_dir", folder} +
                                 settings,
                        .environment = {{"JUDGE_QUEUE_TOKEN", token}}});
  const fs::path file = folder / ("nats-server_" + std::to_string(process()) + ".ports");
  wait_until([&] { return has_ended(process()) || (fs::exists(file) && fs::file_size(file) > 0); });
  if (has_ended(process())) throw std::runtime_error(child_->wait().errors);
  url = Json::parse(content_of(file)).at("nats").at(0);
}

void NatsServer::destroy() {
  child_.reset();
  store_.reset();
}

void FarmHand::start() {
  Launch launch = here.launch(Words{"worker"} + arguments);
  launch.words = wrapper + launch.words;
  for (const auto& [variable, value] : environment) launch.environment[variable] = value;
  child.emplace(launch);
}

void FarmHand::await_start() {
  wait_until([&] { return child->output_so_far().ends_with('\n') || has_ended(child->id()); });
  if (has_ended(child->id())) throw std::runtime_error(child->wait().errors);
}

Farm::Farm(const std::string& host) : broker(host) { served.url = "http://" + host + ":0"; }

void Farm::start_service(const Words& arguments) {
  if (broker.url.empty()) broker.start();
  served.start(Words{"--queue", broker.url, "--lease", lease} + arguments,
               {"env", std::string("JUDGE_QUEUE_TOKEN=") + NatsServer::token});
  if (!teacher) teacher = served.add("ada", "teacher");
}

FarmHand& Farm::prepare_worker(const std::string& name, int slots) {
  FarmHand& worker = workers_.emplace_back();
  worker.name = name;
  worker.here.settings.problems = worker.here.files.path() / "no-problems";
  worker.here.settings.cache = shared_cache() / "of-workers";
  worker.arguments = {"--server", served.url, "--queue",
                      broker.url, "--slots",  std::to_string(slots)};
  worker.environment["JUDGE_TOKEN"] = served.add(name, "worker").secret("token");
  return worker;
}

FarmHand& Farm::add_worker(const std::string& name, int slots) {
  FarmHand& worker = prepare_worker(name, slots);
  worker.start();
  worker.await_start();
  return worker;
}

std::string Farm::holder_of(const std::string& submission_path) {
  const Json queue = teacher->read("/queue");
  for (const Json& job : queue["running"]) {
    const bool is_it = "/submissions/" + job["submission"].dump() == submission_path;
    if (is_it && job["worker"] != "queue") return job["worker"];
  }
  return "";
}

Words Farm::worker_names() {
  Words names;
  const Json queue = teacher->read("/queue");
  for (const Json& worker : queue["workers"]) names.push_back(worker["name"]);
  return names;
}

}  // namespace judge::testing
