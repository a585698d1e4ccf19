#include "judge/service/service.hpp"

#include <sys/file.h>

#include "judge/queue/fitness.hpp"
#include "judge/queue/local_workers.hpp"
#include "judge/queue/remote_workers.hpp"
#include "judge/store/seeds.hpp"

namespace judge {
namespace {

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

OpenProblem opener_of(Service& service) {
  return [&service](const Submission& submission) {
    return service.judge.open(service.catalog.problem_of(submission));
  };
}

std::unique_ptr<Workers> start_local_workers(Service& service) {
  LocalWorkers::Host host{.open = opener_of(service),
                          .has_disk_space = [&] { return service.has_disk_space(); },
                          .after_job =
                              [&] {
                                if (service.preparer) service.preparer->collect_wishes();
                              }};
  return std::make_unique<LocalWorkers>(service.scheduler, service.judge.toolchain().slots(),
                                        std::move(host));
}

std::unique_ptr<RemoteWorkers> start_remote_workers(Service& service, const WorkerTerms& terms) {
  const Settings& settings = service.judge.settings();
  return std::make_unique<RemoteWorkers>(
      service.scheduler, terms,
      RemoteWorkers::Host{.toolchain = service.judge.toolchain(),
                          .name = host_name() + ":" + fs::canonical(settings.data).string(),
                          .library = settings.share() / "problems",
                          .open = opener_of(service),
                          .has_disk_space = [&] { return service.has_disk_space(); },
                          .log = service.log});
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
  // First, while the machine is idle enough to be calibrated.
  if (options.remote) {
    std::unique_ptr<RemoteWorkers> pool = start_remote_workers(*this, *options.remote);
    remote_workers = pool.get();
    workers.push_back(std::move(pool));
  }
  if (options.prepares) {
    const auto is_busy = [this] { return store.read(count_jobs) != std::array<int, 3>{}; };
    preparer.emplace(judge.toolchain(), is_busy, log);
  }
  if (options.grades_here) workers.insert(workers.begin(), start_local_workers(*this));
}

Service::~Service() = default;

bool Service::has_disk_space() const {
  return has_room(judge.settings().data) && has_room(judge.settings().cache);
}

}  // namespace judge
