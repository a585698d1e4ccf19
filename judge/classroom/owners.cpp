#include "judge/classroom/owners.hpp"

#include <algorithm>
#include <map>

#include "judge/base/archive.hpp"
#include "judge/base/encoding.hpp"

namespace judge {
namespace {

constexpr Platform course_systems[] = {Platform::moodle, Platform::blackboard, Platform::canvas};

// An entry, with its path from the level at which students are named.
struct Placed {
  Entry* entry;
  Words parts;
  std::string problem_folder;  // Above that level, with its slash.

  bool is_work() const { return entry->kind != Entry::Kind::other; }
  bool is_loose() const { return parts.size() == 1 && !is_archive_name(parts[0]); }
};

std::string without_archive_ending(std::string name) {
  while (is_archive_name(name)) name.erase(name.rfind('.'));
  return name;
}

bool has_system_label(const std::string& name) {
  return std::any_of(course_systems, std::end(course_systems),
                     [&](Platform system) { return read_label(system, name).has_value(); });
}

// What is left of a file's name to tell its student by, or "".
std::string student_in_name(const std::string& name, const ProblemNames& names) {
  static const Words nobody = {"main", "src", "solution", "source", "code", "program"};
  std::string stem =
      is_archive_name(name) ? without_archive_ending(name) : fs::path(name).stem().string();
  const ProblemNames::Found found = names.find(stem);
  // A student's number may happen to be that of a problem that was not asked for.
  if (found.rest.empty() && !found.slugs.empty() && !has(names.asked(), *found.slugs.begin())) {
    return stem;
  }
  return has(nobody, lower_case(found.rest)) ? "" : found.rest;
}

// Whether all the work is in one folder that is not itself a student's.
bool is_wrapped(const std::vector<Placed>& all, const ProblemNames& names) {
  std::set<std::string> folders;
  bool names_someone = false;
  for (const Placed& placed : all) {
    if (has_system_label(placed.parts[0])) return false;
    if (placed.parts.size() == 1 && placed.is_work()) return false;
    if (placed.parts.size() > 1) folders.insert(placed.parts[0]);
    for (std::size_t i = 1; i < placed.parts.size() && placed.is_work() && !names_someone; ++i) {
      names_someone = !student_in_name(placed.parts[i], names).empty();
    }
  }
  return folders.size() == 1 && names_someone;
}

bool is_sorted_by_problem(const std::vector<Placed>& all, const ProblemNames& names) {
  return std::ranges::all_of(all, [&](const Placed& placed) {
    if (placed.parts.size() == 1) return !placed.is_work();
    const ProblemNames::Found found = names.find(without_archive_ending(placed.parts[0]));
    return found.rest.empty() && !found.slugs.empty() && has(names.asked(), *found.slugs.begin());
  });
}

std::vector<Placed> place_entries(std::vector<Entry>& entries, const ProblemNames& names) {
  std::vector<Placed> all;
  for (Entry& entry : entries) {
    if (entry.kind != Entry::Kind::junk) all.push_back({&entry, split(entry.path, '/')});
  }
  while (!all.empty()) {
    const bool by_problem = is_sorted_by_problem(all, names);
    if (!by_problem && !is_wrapped(all, names)) break;
    std::erase_if(all, [](const Placed& placed) { return placed.parts.size() == 1; });
    for (Placed& placed : all) {
      if (by_problem) placed.problem_folder = placed.parts[0] + "/";
      placed.parts.erase(placed.parts.begin());
    }
  }
  return all;
}

Platform recognise_platform(const std::vector<Placed>& all) {
  std::set<std::string> folders;
  std::set<std::string> files;
  for (const Placed& placed : all) {
    const std::string& top = placed.parts[0];
    if (placed.parts.size() > 1 && !is_archive_name(top)) {
      folders.insert(top);
    } else if (!placed.is_loose() || placed.is_work() || has_system_label(top)) {
      files.insert(top);
    }
  }
  for (const Platform system : course_systems) {
    const auto fits = [&](const std::string& top) { return read_label(system, top).has_value(); };
    const std::size_t fitting =
        std::ranges::count_if(files, fits) + std::ranges::count_if(folders, fits);
    if (2 * fitting > files.size() + folders.size()) return system;
  }
  return folders.size() >= files.size() ? Platform::folders : Platform::files;
}

std::optional<Label> label_of(const Placed& placed, Platform platform, const ProblemNames& names) {
  const std::string& top = placed.parts[0];
  if (platform != Platform::folders && platform != Platform::files) {
    return read_label(platform, top);
  }
  if (placed.is_loose() && platform == Platform::folders) return std::nullopt;
  if (placed.parts.size() > 1 && (platform == Platform::folders || !is_archive_name(top))) {
    const std::string name = without_archive_ending(top);
    return Label{.id = name, .name = name};
  }
  const std::string name = student_in_name(top, names);
  if (name.empty()) return std::nullopt;
  return Label{.id = lower_case(name), .name = name, .file = top};
}

// Underscores are in the names of both the assignment and its users. A receipt tells them apart;
// without one, the assignment is what all the labels start with.
void find_blackboard_users(std::vector<Owner>& owners) {
  if (owners.empty()) return;
  const std::string& first = owners.front().id;
  const std::string& last = owners.back().id;
  const std::string common(
      first.begin(), std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first);
  for (Owner& owner : owners) {
    const std::string label = owner.id;
    owner.name = owner.id = label.substr(common.rfind('_') + 1);
    for (const HandedFile& file : owner.files) {
      if (!file.path.empty() && !file.path.ends_with('/')) continue;
      file.entry->reason = "Blackboard's receipt";
      const std::string& receipt = file.entry->bytes;
      const std::string line(trim(valid_utf8(receipt.substr(0, receipt.find('\n')))));
      const std::size_t open = line.rfind(" (");
      if (open == std::string::npos || !line.ends_with(')')) continue;
      const std::string user = line.substr(open + 2, line.size() - open - 3);
      if (!label.ends_with("_" + user)) continue;
      owner.id = user;
      owner.name = trim(line.substr(0, open).substr(line.substr(0, open).find(':') + 1));
    }
    std::erase_if(owner.files,
                  [](auto& file) { return file.path.empty() || file.path.ends_with('/'); });
  }
}

// Those with one id become one. They come back in the order of their ids.
std::vector<Owner> merge_owners(std::vector<Owner> owners) {
  std::ranges::stable_sort(owners, [](auto& a, auto& b) { return a.id < b.id; });
  std::vector<Owner> merged;
  for (Owner& owner : owners) {
    if (merged.empty() || merged.back().id != owner.id) merged.push_back({owner.id, owner.name});
    merged.back().files.insert(merged.back().files.end(), owner.files.begin(), owner.files.end());
  }
  return merged;
}

}  // namespace

Ownership find_owners(std::vector<Entry>& entries, const ProblemNames& names,
                      std::optional<Platform> given) {
  const std::vector<Placed> all = place_entries(entries, names);
  const Platform platform = given ? *given : recognise_platform(all);
  std::vector<Owner> owners;
  for (const Placed& placed : all) {
    // Beside files named after students, a document is no sign of one more student.
    if (platform == Platform::files && placed.is_loose() && !placed.is_work()) continue;
    const std::optional<Label> label = label_of(placed, platform, names);
    if (!label) {
      if (!placed.is_work()) continue;
      placed.entry->fate = Entry::Fate::ambiguous;
      placed.entry->reason = "its name does not say whose it is, in " + describe(platform);
      continue;
    }
    Words parts = placed.parts;
    parts[0] = label->file;
    if (label->file.empty()) parts.erase(parts.begin());
    owners.push_back({label->id,
                      label->name,
                      {{placed.entry, placed.problem_folder + join(parts, "/"), label->attempt,
                        label->upload, label->late}}});
  }
  owners = merge_owners(std::move(owners));
  if (platform == Platform::blackboard) {
    find_blackboard_users(owners);
    owners = merge_owners(std::move(owners));
  }
  std::ranges::stable_sort(
      owners, [](auto& a, auto& b) { return lower_case(a.name) < lower_case(b.name); });
  return {platform, std::move(owners)};
}

}  // namespace judge
