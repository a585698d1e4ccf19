#include "judge/queue/inventory.hpp"

#include <algorithm>
#include <set>

#include "judge/testset/package_programs.hpp"

namespace judge {
namespace {

using EntryKind = Manifest::Entry::Kind;

// Our own problems may name files anywhere, so only what the spec leads to is taken.
Inventory inventory_of_own(const Problem& problem, const fs::path& library,
                           const Languages& languages) {
  Inventory inventory;
  std::set<fs::path> files;
  // Gives its language.
  const auto add_program = [&](const fs::path& program) -> Words {
    if (program.empty()) return {};
    files.insert(program);
    try {
      const Source source = read_authored_source(program, library, languages);
      for (const SourceFile& part : source.files) {
        const fs::path beside = program.parent_path() / part.name;
        files.insert(
            (fs::is_regular_file(beside) ? beside : library / part.name).lexically_normal());
      }
      return {source.language};
    } catch (const BadInput&) {
      return {};  // Whoever needs it will say what is wrong.
    }
  };
  for (const fs::path& tool : {problem.generator, problem.validator, problem.checker,
                               problem.interactor, problem.reference().file}) {
    inventory.languages = inventory.languages + add_program(tool);
  }
  for (const Solution& solution : problem.solutions) {
    const Words language = add_program(solution.file);
    // Hints come from running the wrong ones.
    if (!solution.is_right()) inventory.languages = inventory.languages + language;
  }
  for (const TestSpec& test : problem.tests) files.insert({test.file, test.shown_answer});
  files.erase(fs::path());
  inventory.entries = {{EntryKind::folder, problem.folder() / "samples"},
                       {EntryKind::file, problem.spec}};
  for (const fs::path& file : files) inventory.entries.push_back({EntryKind::file, file});
  return inventory;
}

std::vector<Manifest::Entry> entries_of_package(const Package& package) {
  std::vector<Manifest::Entry> entries = {{EntryKind::folder, package.root}};
  for (fs::recursive_directory_iterator at(package.root), end; at != end; ++at) {
    const fs::path& path = at->path();
    if (at->is_symlink()) {
      try {
        package.require_inside(path);
        entries.push_back({EntryKind::link, path, fs::canonical(path)});
      } catch (const BadSpec&) {
        continue;  // The readers follow no such link.
      }
    } else if (path.filename() == ".git") {
      at.disable_recursion_pending();
    } else if (at->is_directory() || at->is_regular_file()) {
      entries.push_back({at->is_directory() ? EntryKind::folder : EntryKind::file, path});
    }
  }
  std::ranges::sort(entries, [](auto& a, auto& b) { return a.path < b.path; });
  return entries;
}

Words languages_of_checkers(const Problem& problem, const Languages& languages) {
  std::vector<fs::path> programs = problem.package->further_checkers;
  programs.insert(programs.end(), {problem.checker, problem.interactor});
  Words needed;
  for (const fs::path& program : programs) {
    try {
      if (program.empty()) continue;
      const Source source = read_package_program(program, *problem.package, languages);
      needed.push_back(is_scripted(source) ? "c" : source.language);
    } catch (const BadInput&) {
      continue;
    }
  }
  return needed;
}

}  // namespace

Inventory inventory_of(const Problem& problem, const fs::path& library,
                       const Languages& languages) {
  if (!problem.package) return inventory_of_own(problem, library, languages);
  return {entries_of_package(*problem.package), languages_of_checkers(problem, languages)};
}

}  // namespace judge
