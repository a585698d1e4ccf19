#include "judge/queue/fitness.hpp"

#include <unistd.h>

#include <format>

#include "judge/queue/workers.hpp"

namespace judge {
namespace {

constexpr Bytes disk_reserve = mib(32);
constexpr int calibration_tries = 5;

// Arithmetic, loads from the cache, and branches that cannot be foreseen, as a search has.
constexpr const char* calibration_program = R"(unsigned table[1 << 16];
volatile unsigned kept;
int main() {
  unsigned state = 1;
  for (int step = 0; step < 4000000; ++step) {
    unsigned& cell = table[state >> 16];
    state = (state + cell) * 2654435761u + step;
    if (state >> 20 & 1) kept = cell = state / (step | 1);
  }
}
)";

}  // namespace

Duration calibrate(Toolchain& toolchain) {
  const Build build = toolchain.compile(
      make_source({{"calibration.cpp", calibration_program}}, toolchain.languages()),
      Purpose::tool);
  if (!build.program) throw std::runtime_error("the calibration does not compile: " + build.log);
  Duration least = Duration::max();
  for (int tries = 0; tries < calibration_tries; ++tries) {
    const sandbox::Outcome outcome = toolchain.slots().run(build.program->command({}));
    if (!outcome.exited_with(0)) throw std::runtime_error("the calibration run failed");
    least = std::min(least, outcome.cpu_time);
  }
  return least;
}

bool has_room(const fs::path& folder) {
  std::error_code unknown;
  return fs::space(folder, unknown).available >= static_cast<std::uintmax_t>(disk_reserve.count);
}

std::string host_name() {
  char name[256] = "";
  ::gethostname(name, sizeof name - 1);
  return name;
}

Fluency fluency_in(const Language& language) {
  const Allowance& allowance = language.allowance;
  Words parts = {language.keep, language.gcc.value_or({}).major_version,
                 std::format("{} {} {} {}", allowance.time_factor, allowance.time.count(),
                             allowance.memory.count, language.reserves_memory)};
  for (const Words& list :
       {language.compile, language.run, language.environment, language.extensions,
        language.standards, language.signs.out_of_memory}) {
    parts.push_back(hash_of(list));
  }
  for (const auto& [name, text] : language.files) parts.insert(parts.end(), {name, text});
  return {language.id, hash_of(parts)};
}

Greeting greeting_of(Toolchain& toolchain, const Log& log) {
  Greeting greeting{.instance = random_secret(),
                    .host = host_name(),
                    .slots = toolchain.slots().size(),
                    .sandbox = describe_sandbox(toolchain.slots().protections()),
                    .calibration = calibrate(toolchain)};
  for (const Language& language : toolchain.languages().all()) {
    try {
      toolchain.compiler_for({language.id, language.default_standard()}).require_working();
      greeting.languages.push_back(fluency_in(language));
    } catch (const std::runtime_error& error) {
      log(std::format("taking no {}: {}", language.name, error.what()));
    }
  }
  return greeting;
}

}  // namespace judge
