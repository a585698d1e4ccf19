#include "tests/serving/served.hpp"

#include <sys/wait.h>

#include <thread>

#include "judge/service/credentials.hpp"

namespace judge::testing {
namespace {

Json required(const Answer& answer, long status) {
  if (answer.status != status) throw std::runtime_error("the service answered " + answer.body);
  return answer.json();
}

}  // namespace

Person::Person(const std::string& url, Json credentials)
    : credentials_(std::move(credentials)), client_(url, credentials_.value("token", "")) {}

Answer Person::send(const net::Call& call) { return {client_.send(call)}; }

Answer Person::api(const std::string& method, const std::string& path, const Json& body) {
  return send({method,
               "/api/v1" + path,
               body.is_null() ? "" : dump(body, false),
               {"Content-Type: application/json"}});
}

Answer Person::post_form(const std::string& path, const NamedBytes& values) {
  std::string body;
  for (const auto& [name, value] : values) {
    body.append("--between\r\nContent-Disposition: form-data; name=\"")
        .append(replace_all(name, ":", "\"; filename=\""))
        .append("\"\r\n\r\n")
        .append(value)
        .append("\r\n");
  }
  return send({"POST",
               "/api/v1" + path,
               body + "--between--\r\n",
               {"Content-Type: multipart/form-data; boundary=between"}});
}

Json Person::read(const std::string& path) { return required(api("GET", path), 200); }

std::string Person::submit(const std::string& source, const std::string& problem) {
  const Json body = {{"problem", problem}, {"filename", "main.cpp"}, {"source", source}};
  return "/submissions/" + required(api("POST", "/submissions", body), 202)["id"].dump();
}

Json Person::settled(const std::string& path) {
  api("GET", path + "/events");
  return read(path);
}

Served::Served() {
  write_sum_problem(course);
  here.settings.problems = course.path();
}

void Served::start(const Words& arguments, const Words& wrapper) {
  const std::string address = url.empty() ? "127.0.0.1:0" : replace_all(url, "http://", "");
  Launch launch = here.launch(Words{"serve", "--json", "--listen", address} + arguments);
  launch.words = wrapper + launch.words;
  launch.environment["JUDGE_PREPARE"] = prepares ? "on" : "off";
  child_.emplace(launch);
  wait_until([&] { return child_->output_so_far().ends_with('\n') || has_ended(process()); });
  if (has_ended(process())) throw std::runtime_error(child_->wait().errors);
  const Json said = Json::parse(child_->output_so_far());
  url = said["listening"];
  setup_secret =
      said["setup_url"].is_null() ? "" : split(said["setup_url"].get<std::string>(), '=')[1];
}

Ended Served::stop(int signal) {
  child_->signal(signal);
  return child_->wait();
}

Person Served::add(const std::string& name, const std::string& role) {
  return Person(url, json_of(open_account(here.judge().database(), name, role_named(role))));
}

bool has_ended(pid_t process) {
  siginfo_t state{};
  ::waitid(P_PID, process, &state, WEXITED | WNOHANG | WNOWAIT);
  return state.si_pid != 0;
}

void wait_until(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited in vain");
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

}  // namespace judge::testing
