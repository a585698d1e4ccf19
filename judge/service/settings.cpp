#include "judge/service/settings.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

#include "judge/base/errors.hpp"

namespace judge {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

fs::path choose_folder(const char* own_variable, const char* xdg_variable, const char* in_home) {
  if (const fs::path own = variable(own_variable); !own.empty()) return fs::absolute(own);
  if (const fs::path xdg = variable(xdg_variable); xdg.is_absolute()) return xdg / "judge";
  if (const fs::path home = variable("HOME"); home.is_absolute()) return home / in_home / "judge";
  if (const passwd* user = ::getpwuid(::geteuid()))
    return fs::path(user->pw_dir) / in_home / "judge";
  throw BadInput(std::string("there is no home folder; set ") + own_variable);
}

std::string choice_in(const char* name, const Words& allowed) {
  std::string value = variable(name);
  if (value.empty() || has(allowed, value)) return value;
  throw BadInput(name + (" is `" + value + "`; it may be " + join(allowed, " or ")));
}

}  // namespace

Settings Settings::from_environment(const fs::path& installed) {
  Settings settings{.installed = installed,
                    .data = choose_folder("JUDGE_DATA", "XDG_DATA_HOME", ".local/share"),
                    .cache = choose_folder("JUDGE_CACHE", "XDG_CACHE_HOME", ".cache"),
                    .problems = variable("JUDGE_PROBLEMS"),
                    .use_cgroup = choice_in("JUDGE_CGROUP", {"on", "off"}) != "off"};
  if (settings.problems.empty()) settings.problems = settings.share() / "problems";
  const std::string isolation = choice_in("JUDGE_SANDBOX", {"namespaces", "landlock"});
  if (isolation == "namespaces") settings.isolation = sandbox::Isolation::namespaces;
  if (isolation == "landlock") settings.isolation = sandbox::Isolation::landlock;
  return settings;
}

std::string login_name() {
  const passwd* user = ::getpwuid(::geteuid());
  return user != nullptr ? user->pw_name : "user-" + std::to_string(::geteuid());
}

}  // namespace judge
