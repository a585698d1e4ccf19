#include "judge/service/judge.hpp"

#include "judge/grading/time_limit.hpp"
#include "judge/problem/package.hpp"
#include "judge/problem/unpacking.hpp"
#include "judge/store/schema.hpp"
#include "sandbox/cgroup_home.hpp"

namespace judge {
namespace {

void require_hidden(const sandbox::Policy& policy, const fs::path& path) {
  if (policy.exposes(path)) {
    throw BadInput("submissions could read " + path.string() +
                   ", since it is among the system's programs and libraries; move it elsewhere");
  }
}

sandbox::Policy with_settings(sandbox::Policy policy, const Settings& settings) {
  policy.isolation = settings.isolation;
  for (const fs::path& secret : {settings.data, settings.cache, settings.problems}) {
    require_hidden(policy, secret);
  }
  if (settings.use_cgroup) policy.cgroup_home = sandbox::find_cgroup_home();
  return policy;
}

}  // namespace

Judge::Engine::Engine(const Settings& settings, const Languages& described)
    : cache(settings.cache),
      languages(with_gcc_located(described, cache)),
      slots(settings.installed / "judge-sandbox", with_settings(policy_for(languages), settings),
            settings.slots > 0 ? settings.slots : sandbox::physical_cores()),
      kill_programs([this] { slots.shut_down(); }),
      toolchain(languages, cache, slots,
                {.data = settings.share() / "toolchain",
                 .plugin = settings.installed / "judge-instantiate.so"}) {
  slots.warm_up(1);
}

Judge::Judge(Settings settings) : settings_(std::move(settings)), course_(settings_.problems) {
  unpack_problems_in(settings_.cache);
}

const Languages& Judge::languages() {
  const std::lock_guard lock(mutex_);
  if (!languages_) {
    languages_.emplace(std::vector{settings_.share() / "toolchain" / "languages.yaml",
                                   settings_.data / "languages.yaml"});
  }
  return *languages_;
}

Toolchain& Judge::toolchain() {
  const std::lock_guard lock(mutex_);
  if (!engine_) engine_.emplace(settings_, languages());
  return engine_->toolchain;
}

Database& Judge::database() {
  if (!database_) database_ = connect();
  return *database_;
}

std::unique_ptr<Database> Judge::connect() const {
  make_private_folder(settings_.data, "JUDGE_DATA");
  return std::make_unique<Database>(settings_.data / "judge.db", schema_migrations());
}

Problem Judge::timed(Problem problem, const Progress& progress) {
  if (!problem.package || !problem.package->time_rule) return problem;
  // The same for one that is timed already, or it would be timed anew.
  problem.limits.time = ProblemLimits().time;
  Workshop untimed(problem, settings_.share() / "problems", toolchain());
  problem.limits.time = derive_time_limit(untimed, progress);
  return problem;
}

std::unique_ptr<Workshop> Judge::open(Problem problem, const Progress& progress) {
  for (const fs::path& secret : {problem.folder(), problem.reference().file}) {
    if (!secret.empty()) require_hidden(toolchain().slots().policy(), secret);
  }
  return std::make_unique<Workshop>(timed(std::move(problem), progress),
                                    settings_.share() / "problems", toolchain());
}

Words Judge::take_wishes() {
  const std::lock_guard lock(mutex_);
  return engine_ ? engine_->toolchain.take_wishes() : Words();
}

}  // namespace judge
