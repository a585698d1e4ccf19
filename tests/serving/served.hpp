// A real `judge serve` on a port of its own, and people who call it.
#pragma once

#include <functional>
#include <optional>

#include "judge/net/client.hpp"
#include "judge/service/json.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {

struct Answer : net::Reply {
  Json json() const { return Json::parse(body); }
};

class Person {
 public:
  /// `credentials` as `judge user add --json` gives them; none for a stranger.
  explicit Person(const std::string& url, Json credentials = Json::object());

  Answer send(const net::Call& call);
  Answer get(const std::string& path) { return send({.path = path}); }
  /// The path is from /api/v1 on.
  Answer api(const std::string& method, const std::string& path, const Json& body = {});
  /// Posts a multipart form. Each value is named as `field` or `field:filename`.
  Answer post_form(const std::string& path, const NamedBytes& values);
  /// What a GET of that path gives. Throws unless it succeeds.
  Json read(const std::string& path);

  /// Gives the submission's path in the API.
  std::string submit(const std::string& source, const std::string& problem = "sum");
  /// The result once the submission's event stream has ended.
  Json settled(const std::string& path);

  std::string secret(const char* key) const { return credentials_.at(key); }

 private:
  Json credentials_;
  net::Client client_;
};

/// Its course is the sum problem, unless `here.settings.problems` is changed before start().
class Served {
 public:
  Served();

  /// After the first time, on the same port. `wrapper` is put before the command.
  void start(const Words& arguments = {}, const Words& wrapper = {});
  Ended stop(int signal);
  pid_t process() const { return child_->id(); }

  Person add(const std::string& name, const std::string& role = "learner");

  TemporaryFolder course;
  Installation here;
  bool prepares = false;
  std::string url;
  std::string setup_secret;  ///< Empty if there was a teacher at the start.

 private:
  std::optional<Child> child_;
};

/// For a child that has not been waited for.
bool has_ended(pid_t process);

/// Throws if `holds` is still false after two minutes.
void wait_until(const std::function<bool()>& holds);

}  // namespace judge::testing
