#include "judge/queue/shipping.hpp"

#include "judge/problem/spec.hpp"
#include "judge/testset/test_set.hpp"

namespace judge {
namespace {

// Specs and programs are held in memory, so that they outlast an edit that breaks them.
constexpr Bytes largest_held_file = kib(256);
constexpr Bytes most_held = mib(4);
constexpr int most_packings = 3;

std::vector<fs::path> paths_to_watch(const Problem& problem, const Inventory& inventory) {
  std::vector<fs::path> paths = {problem.spec};
  for (const Manifest::Entry& entry : inventory.entries) paths.emplace_back(entry.path);
  return paths;
}

Hash stamps_of(const std::vector<fs::path>& paths) {
  Words stamps;
  for (const fs::path& path : paths) stamps.push_back(stamp_of(path));
  return hash_of(stamps);
}

void add_files(std::vector<Manifest::Entry>& entries, Shipment& shipment) {
  Bytes held;
  for (Manifest::Entry& entry : entries) {
    if (entry.kind != Manifest::Entry::Kind::file) continue;
    const File file = open_given(entry.path);
    Shipment::Origin origin{.path = entry.path};
    if (file.size() <= largest_held_file && (held += file.size()) <= most_held) {
      origin.bytes = file.read_all();
    }
    entry.content = origin.bytes ? hash_of_bytes(*origin.bytes) : hash_of_file(file);
    shipment.files.emplace(entry.content, std::move(origin));
  }
}

Words add_tests(Workshop& workshop, Shipment& shipment) {
  try {
    Words hashes = hashes_of(build_tests(workshop, shipment.secret).tests);
    for (const Hash& hash : hashes) shipment.files.try_emplace(hash);
    return hashes;
  } catch (const ProblemFault&) {
    // The worker meets the same fault, and grade() makes a verdict of it.
    shipment.is_lacking = true;
    return {};
  }
}

}  // namespace

Shipping::Shipping(Toolchain& toolchain, const fs::path& library, OpenProblem open)
    : toolchain_(toolchain),
      library_(fs::absolute(library).lexically_normal()),
      open_(std::move(open)) {}

std::shared_ptr<const Shipment> Shipping::pack(const Task& task) {
  // Until two rounds see the same files, an edit may have come between the spec and the rest.
  Hash stamps_before;
  for (int round = 0; round <= most_packings; ++round) {
    const std::unique_ptr<Workshop> workshop = open_(task.record.submission);
    const Problem& problem = workshop->problem();
    // A spec that is broken now throws, though `open_` may have stood its last version in.
    read_problem(problem.spec);
    Inventory inventory = inventory_of(problem, library_, toolchain_.languages());
    const auto shipment = std::make_shared<Shipment>();
    shipment->watched = paths_to_watch(problem, inventory);
    shipment->stamps = stamps_of(shipment->watched);
    if (std::exchange(stamps_before, shipment->stamps) != shipment->stamps) continue;

    shipment->secret = task.secret;
    shipment->languages = inventory.languages;
    add_files(inventory.entries, *shipment);
    std::string manifest =
        encode(Manifest{.slug = problem.slug,
                        .start = problem.package ? problem.folder() : problem.spec,
                        .library = library_,
                        .entries = std::move(inventory.entries),
                        .time_limit = problem.limits.time,
                        .tests = add_tests(*workshop, *shipment)});
    shipment->manifest = hash_of_bytes(manifest);
    shipment->files[shipment->manifest].bytes = std::move(manifest);
    if (stamps_of(shipment->watched) == shipment->stamps) return shipment;
  }
  throw std::runtime_error("the problem's files keep changing");
}

std::shared_ptr<const Shipment> Shipping::shipment_for(const Task& task) {
  const Submission& submission = task.record.submission;
  std::unique_lock lock(mutex_);
  Dock& dock = docks_[{submission.problem, submission.problem_path}];
  lock.unlock();
  const std::lock_guard one_packer(dock.mutex);
  const bool is_usable =
      dock.latest && dock.latest->secret == task.secret && !dock.latest->is_lacking;
  if (is_usable && stamps_of(dock.latest->watched) == dock.latest->stamps) return dock.latest;
  try {
    dock.latest = pack(task);
  } catch (const BadInput&) {
    if (is_usable) return dock.latest;  // An edit is half done.
    throw;
  }
  lock.lock();
  std::erase_if(on_offer_, [](const auto& shipment) { return shipment.expired(); });
  on_offer_.insert(on_offer_.begin(), dock.latest);
  return dock.latest;
}

File Shipping::find(const Hash& hash) {
  const std::lock_guard lock(mutex_);
  for (const std::weak_ptr<const Shipment>& offered : on_offer_) {
    const std::shared_ptr<const Shipment> shipment = offered.lock();
    if (!shipment || !shipment->files.contains(hash)) continue;
    const auto& [bytes, path] = shipment->files.at(hash);
    if (bytes) return File::in_memory(*bytes);
    File file = path.empty() ? toolchain_.cache().find_file(Shelf::tests, hash)
                             : File(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file) return file;
    shipment->is_lacking = true;
  }
  return {};
}

}  // namespace judge
