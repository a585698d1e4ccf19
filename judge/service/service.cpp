#include "judge/service/service.hpp"

#include <sys/file.h>

#include "judge/queue/local_workers.hpp"
#include "judge/store/seeds.hpp"

namespace judge {
namespace {

// Enough to record the verdicts of all that has been acknowledged.
constexpr Bytes disk_reserve = mib(32);

File claim_data(const fs::path& data) {
  make_private_folder(data, "JUDGE_DATA");
  File lock = File::open(data / "serve.lock", O_RDWR | O_CREAT, 0600);
  // One that was killed a moment ago may not have let go yet.
  for (int tries = 0; tries < 20; ++tries) {
    if (::flock(lock.descriptor(), LOCK_EX | LOCK_NB) == 0) return lock;
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
  throw BadInput("another `judge serve` is using " + data.string());
}

bool has_room(const fs::path& folder) {
  std::error_code unknown;
  return fs::space(folder, unknown).available >= static_cast<std::uintmax_t>(disk_reserve.count);
}

std::unique_ptr<Workers> start_local_workers(Service& service) {
  LocalWorkers::Host host{.open =
                              [&](const Submission& submission) {
                                return service.judge.open(service.catalog.problem_of(submission));
                              },
                          .has_disk_space = [&] { return service.has_disk_space(); },
                          .after_job =
                              [&] {
                                if (service.preparer) service.preparer->collect_wishes();
                              }};
  return std::make_unique<LocalWorkers>(service.scheduler, service.judge.toolchain().slots(),
                                        std::move(host));
}

}  // namespace

Service::Service(Judge& installation, const ServiceOptions& options)
    : judge(installation),
      log(options.log),
      only_one(claim_data(judge.settings().data)),
      store([this] { return judge.connect(); }),
      catalog(judge.course(), options.own_problems),
      scheduler(store, events, log),
      own_runs(std::max(1, judge.toolchain().slots().size() / 2)),
      setup_secret(random_secret()) {
  // It throws if submissions could read the problem.
  const std::shared_ptr<const Offer> offer = catalog.offer();
  for (const Offer::Entry& entry : offer->entries) judge.open(entry.problem);
  store.write(current_seed);
  if (!options.grades_here) return;
  if (options.prepares) {
    const auto is_busy = [this] { return store.read(count_jobs) != std::array<int, 3>{}; };
    preparer.emplace(judge.toolchain(), is_busy, log);
  }
  workers.push_back(start_local_workers(*this));
}

Service::~Service() = default;

bool Service::has_disk_space() const {
  return has_room(judge.settings().data) && has_room(judge.settings().cache);
}

}  // namespace judge
