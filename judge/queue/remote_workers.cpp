#include "judge/queue/remote_workers.hpp"

#include <algorithm>
#include <format>
#include <span>

#include "judge/base/encoding.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/queue/fitness.hpp"

namespace judge {
namespace {

constexpr int most_slots = 256;
constexpr std::size_t longest_label = 255;

void require_sound(const Greeting& greeting) {
  const auto is_label = [](const std::string& text) { return text.size() <= longest_label; };
  if (greeting.instance.empty() || !is_label(greeting.instance) || !is_label(greeting.host) ||
      !is_label(greeting.sandbox) || greeting.slots < 0 || greeting.slots > most_slots ||
      greeting.calibration <= Duration()) {
    throw BadInput("the worker's greeting makes no sense");
  }
}

bool has_verdicts(const auto& items) {
  return std::ranges::all_of(items, [](const auto& item) {
    return item.verdict >= Verdict::accepted && item.verdict <= Verdict::judge_error;
  });
}

bool fits(const Report& report, JobKind kind) {
  const auto& [result, explanation] = report.findings;
  if (!has_verdicts(report.tests)) return false;
  if (report.kind != Report::Kind::done) return true;
  if (kind == JobKind::explain) return !result;
  return result && !explanation && has_verdicts(std::span(&*result, 1)) &&
         has_verdicts(result->tests) && result->score >= 0 && result->score <= 100;
}

}  // namespace

RemoteWorkers::RemoteWorkers(Scheduler& scheduler, WorkerTerms terms, Host host)
    : scheduler_(scheduler),
      terms_(std::move(terms)),
      host_(std::move(host)),
      calibration_(calibrate(host_.toolchain)),
      shipping_(host_.toolchain, host_.library, host_.open) {
  for (const Language& language : host_.toolchain.languages().all()) {
    fluencies_.push_back(fluency_in(language));
  }
}

std::vector<WorkerState> RemoteWorkers::states() const {
  const std::lock_guard lock(mutex_);
  std::vector<WorkerState> all;
  for (const auto& [stream, crew] : crews_) {
    for (WorkerState& state : crew.states()) all.push_back(std::move(state));
  }
  std::ranges::sort(
      all, [](auto& a, auto& b) { return std::tie(a.name, a.host) < std::tie(b.name, b.host); });
  return all;
}

void RemoteWorkers::require_version(const std::string& version) const {
  if (version == terms_.version) return;
  throw BadInput(
      std::format("this worker is judge {}, and the service is judge {}; install the same on both",
                  printable(version.substr(0, longest_label)), terms_.version));
}

Words RemoteWorkers::languages_shared_with(const Greeting& greeting) const {
  Words shared;
  for (const Fluency& own : fluencies_) {
    const std::vector<Fluency>& theirs = greeting.languages;
    if (std::ranges::find(theirs, own) != theirs.end()) shared.push_back(own.language);
  }
  return shared;
}

Posting RemoteWorkers::greet(const std::string& account, const Greeting& greeting) {
  require_sound(greeting);
  const double slowness = 1.0 * greeting.calibration / calibration_;
  if (slowness > most_slowness) {
    throw BadInput(std::format(
        "this worker takes {:.2f} times as long as the service for the calibration run ({} against "
        "{}), and the limit is {}; it would give TLE to programs that pass elsewhere",
        slowness, describe(greeting.calibration), describe(calibration_), most_slowness));
  }
  const Words languages = languages_shared_with(greeting);
  if (languages.empty()) {
    throw BadInput(
        "this worker has none of the service's languages; give it the same "
        "languages.yaml and the same major version of GCC");
  }
  const std::string stream = "judge-" + hash_of(Words{host_.name} + languages).substr(0, 16);
  std::unique_lock lock(mutex_);
  Crew& crew = crews_
                   .try_emplace(stream, stream, languages, scheduler_, terms_.broker, terms_.lease,
                                host_.log)
                   .first->second;
  lock.unlock();
  const Lane lane =
      crew.greet(greeting.instance, {account, greeting.slots, printable(greeting.sandbox),
                                     printable(greeting.host), languages, slowness});
  return {lane, languages, terms_.lease, terms_.broker_token};
}

Crew* RemoteWorkers::crew_of(const JobClaim& claim) {
  const std::lock_guard lock(mutex_);
  const auto found = crews_.find(claim.stream);
  return found == crews_.end() ? nullptr : &found->second;
}

Order RemoteWorkers::claim(const std::string& account, const JobClaim& claim) {
  Crew* crew = crew_of(claim);
  if (crew == nullptr) return {};
  auto [standing, task] = crew->claim(account, claim);
  if (!task) return {standing};
  try {
    const std::shared_ptr<const Shipment> shipment = shipping_.shipment_for(*task);
    if (crew->equip(*task, claim, shipment))
      return {standing, shipment->manifest, std::move(*task)};
    scheduler_.give_up(*task, account + " lacks a language of the problem's own programs", false);
  } catch (const NotStored&) {
    throw;
  } catch (const std::exception& error) {
    // Neither an interrupt nor a full disk is the job's fault.
    {
      const Uninterrupted unless_interrupted;
    }
    if (!host_.has_disk_space()) throw NotStored(error.what());
    scheduler_.give_up(*task, error.what());
  }
  crew->release(claim.ticket);
  return {};
}

void RemoteWorkers::report(const std::string& account, Report report) {
  Crew* crew = crew_of(report.claim);
  const std::optional<Task> task =
      crew != nullptr ? crew->task_of(account, report.claim) : std::nullopt;
  if (!task) return;
  if (!fits(report, task->job.kind)) throw BadInput("the report does not fit the job");
  for (const auto& [index, verdict] : report.tests) scheduler_.report_test(*task, index, verdict);
  if (report.kind == Report::Kind::under_way) return;
  if (report.kind == Report::Kind::done) {
    scheduler_.finish(*task, std::move(report.findings));
  } else {
    scheduler_.give_up(*task, account + ": " + report.why, report.kind == Report::Kind::failed);
  }
  crew->release(report.claim.ticket);
}

}  // namespace judge
