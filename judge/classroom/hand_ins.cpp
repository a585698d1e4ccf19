#include "judge/classroom/hand_ins.hpp"

#include <algorithm>

#include "judge/classroom/attempt.hpp"

namespace judge {
namespace {

// For each problem, the last attempt that answers it counts.
Member sort_owner(const Owner& owner, const SortingRules& rules) {
  std::map<std::string, std::vector<HandedFile>, std::greater<>> attempts;
  for (const HandedFile& file : owner.files) attempts[file.attempt].push_back(file);
  const Words& slugs = rules.names.asked();
  Member member{owner.id, owner.name, std::vector<Work>(slugs.size())};
  for (const auto& [time, files] : attempts) {
    const Attempt attempt(files, rules, time == attempts.begin()->first);
    for (std::size_t i = 0; i < slugs.size(); ++i) {
      if (member.works[i].state == Work::State::missing)
        member.works[i] = attempt.work_on(slugs[i]);
    }
  }
  return member;
}

void require_assignable(const std::string& path, const std::vector<Entry>& entries) {
  Words paths;
  for (const Entry& entry : entries) {
    if (entry.kind == Entry::Kind::source) paths.push_back(entry.path);
  }
  if (has(paths, path)) return;
  throw BadInput("the download has no source file `" + path + "`" + did_you_mean(path, paths));
}

}  // namespace

std::map<std::string, std::string> read_pairs(const Words& pairs, const std::string& form) {
  std::map<std::string, std::string> read;
  for (const std::string& pair : pairs) {
    const std::size_t sign = pair.rfind('=');
    if (sign == std::string::npos || sign == 0 || sign + 1 == pair.size()) {
      throw BadInput(join({"`" + pair + "` is not of the form", form}, " "));
    }
    read[pair.substr(0, sign)] = pair.substr(sign + 1);
  }
  return read;
}

HandIns sort_hand_ins(std::vector<Entry> entries, const ProblemNames& names,
                      const Languages& languages, const SortingChoices& choices) {
  for (const auto& [path, slug] : choices.assigned) require_assignable(path, entries);
  const Ownership ownership = find_owners(entries, names, choices.platform);
  if (ownership.owners.empty()) {
    throw BadInput("found no student's work among " + count_of(entries.size(), "file") +
                   ". It should be a Canvas, Moodle or Blackboard download, or have a folder or a "
                   "file named after each student");
  }
  HandIns sorted{.platform = ownership.platform};
  for (const Owner& owner : ownership.owners) {
    sorted.members.push_back(sort_owner(owner, {names, languages, choices.assigned}));
    for (const HandedFile& file : owner.files) std::string().swap(file.entry->bytes);
  }
  sorted.entries = std::move(entries);
  return sorted;
}

}  // namespace judge
