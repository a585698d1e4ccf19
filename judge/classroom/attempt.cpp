#include "judge/classroom/attempt.hpp"

#include <algorithm>

namespace judge {
namespace {

// Telling which files go together takes time in the square of their number.
constexpr std::size_t most_attempt_sources = 500;

Work ambiguous_work(const std::vector<const CodeFile*>& starts, const std::string& doubt) {
  Work work{.state = Work::State::ambiguous};
  Words names;
  for (const CodeFile* start : starts) {
    start->handed->entry->fate = Entry::Fate::ambiguous;
    start->handed->entry->reason = doubt;
    work.paths.push_back(start->handed->entry->path);
    names.push_back(start->path);
  }
  work.remarks = {doubt + ": " + join(names, ", ")};
  return work;
}

}  // namespace

Attempt::Attempt(const std::vector<HandedFile>& files, const SortingRules& rules, bool is_last)
    : files_(files), rules_(rules) {
  for (const HandedFile& file : files) {
    if (file.entry->kind != Entry::Kind::source) continue;
    if (++source_count_ <= most_attempt_sources) code_.emplace_back(file, rules.languages);
    const std::string slug = problem_of(file);
    if (!is_last) {
      file.entry->reason = "from an earlier attempt";
    } else if (!slug.empty() && !has(rules.names.asked(), slug)) {
      file.entry->reason = "it is for " + slug + ", which was not asked for";
    }
  }
}

// By the file's own name, or else its nearest folder's; "" if none names just one problem.
std::string Attempt::problem_of(const HandedFile& file) const {
  const auto assigned = rules_.assigned.find(file.entry->path);
  if (assigned != rules_.assigned.end()) return assigned->second;
  const Words parts = split(file.path, '/');
  for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
    const std::set<std::string> slugs = rules_.names.find(*part).slugs;
    if (slugs.size() == 1) return *slugs.begin();
  }
  return "";
}

Attempt::Starts Attempt::starts_for(const std::string& slug) const {
  Starts assigned;
  Starts starts;
  for (const CodeFile& file : code_) {
    if (problem_of(*file.handed) != slug) continue;
    if (rules_.assigned.contains(file.handed->entry->path)) assigned.push_back(&file);
    if (starts_program(file, code_)) starts.push_back(&file);
  }
  return without_repeats(assigned.empty() ? starts : assigned);
}

Attempt::Starts Attempt::without_repeats(Starts starts) const {
  // Canvas numbers a name that is uploaded again, but `part-1` and `part-2` may be two programs.
  const auto replaces = [&](const CodeFile& later, const CodeFile& earlier) {
    const std::string name = name_before_renaming(later.path);
    return later.handed->upload > earlier.handed->upload &&
           name == name_before_renaming(earlier.path) &&
           (name == earlier.path || rules_.names.find(fs::path(name).stem()).rest.empty());
  };
  Starts kept;
  for (const CodeFile* start : starts) {
    Entry& entry = *start->handed->entry;
    const auto copy = std::ranges::find_if(kept, [&](const CodeFile* other) {
      return other->handed->entry->bytes == entry.bytes && start->includes.empty();
    });
    const auto later = std::ranges::find_if(
        starts, [&](const CodeFile* other) { return replaces(*other, *start); });
    if (later != starts.end()) {
      entry.reason = "uploaded again as " + (*later)->path.string();
    } else if (copy != kept.end()) {
      entry.reason = "the same as " + (*copy)->path.string();
    } else {
      kept.push_back(start);
    }
  }
  return kept;
}

Work Attempt::work_from(const CodeFile& start, const std::string& slug) const {
  const std::vector<Part> parts = assemble(start, code_);
  Work work{.state = Work::State::found};
  std::vector<SourceFile> files;
  for (const auto& [file, name] : parts) {
    files.push_back({name, file->handed->entry->bytes});
    work.paths.push_back(file->handed->entry->path);
    work.late = work.late || file->handed->late;
    if (name.filename() == file->path.filename()) continue;
    work.remarks.push_back(file->path.filename().string() + " is read as " +
                           name.filename().string());
  }
  try {
    work.source = make_source(std::move(files), rules_.languages,
                              {.language = start.language != nullptr ? start.language->id : ""});
  } catch (const BadInput& error) {
    start.handed->entry->reason = error.what();
    return {.state = Work::State::unreadable, .paths = work.paths, .remarks = {error.what()}};
  }
  for (const Part& part : parts) {
    Entry& entry = *part.file->handed->entry;
    entry.reason = entry.fate == Entry::Fate::graded ? entry.reason + ", " + slug : slug;
    entry.fate = Entry::Fate::graded;
  }
  return work;
}

// Missing, unless something that could be the answer cannot be read.
Work Attempt::unreadable_work(const std::string& slug) const {
  Work work;
  for (const HandedFile& file : files_) {
    const Entry& entry = *file.entry;
    const std::string named = problem_of(file);
    const bool could_be = entry.kind == Entry::Kind::unreadable
                              ? named.empty() || named == slug
                              : entry.kind == Entry::Kind::other && named == slug;
    if (!could_be || entry.path.ends_with('/')) continue;
    work.state = Work::State::unreadable;
    work.paths.push_back(entry.path);
    work.remarks.push_back(file.path + ": " + entry.reason);
  }
  return work;
}

Work Attempt::work_on(const std::string& slug) const {
  if (source_count_ > most_attempt_sources) {
    const std::string reason = "one of over " + count_of(most_attempt_sources, "source file");
    for (const HandedFile& file : files_) file.entry->reason = reason;
    return {.state = Work::State::unreadable, .remarks = {"each file is " + reason}};
  }
  const bool is_only_problem = rules_.names.asked().size() == 1;
  Starts starts = starts_for(slug);
  // One that lacks its `main` has earned its compile error.
  const auto take_unfinished = [&](const std::string& named) {
    for (const CodeFile& file : code_) {
      if (file.language != nullptr && problem_of(*file.handed) == named) starts.push_back(&file);
    }
  };
  if (starts.empty()) {
    Work work = unreadable_work(slug);
    starts = starts_for("");
    const bool is_unnamed_answer = is_only_problem && !starts.empty();
    if (!is_unnamed_answer && work.state != Work::State::missing) return work;
    if (!is_only_problem && !starts.empty()) {
      return ambiguous_work(starts, "the name does not say which problem it is for");
    }
  }
  if (starts.empty()) take_unfinished(slug);
  if (starts.empty() && is_only_problem) take_unfinished("");
  if (starts.size() > 1) return ambiguous_work(starts, "there are several programs for " + slug);
  return starts.empty() ? Work() : work_from(*starts[0], slug);
}

}  // namespace judge
