#include "judge/problem/course.hpp"

#include <algorithm>
#include <tuple>

#include "judge/problem/formats.hpp"
#include "judge/problem/spec.hpp"
#include "judge/problem/unpacking.hpp"

namespace judge {
namespace {

std::vector<Chapter> read_chapters(const fs::path& file) {
  std::vector<Chapter> chapters;
  if (!fs::exists(file)) return chapters;
  const Yaml root = Yaml::read(file);
  for (const Yaml& item : root.with_keys({"chapters"})["chapters"].items()) {
    item.with_keys({"id", "title"});
    chapters.push_back({.id = item["id"].text(), .title = read_localised(item["title"])});
  }
  root.finish();
  return chapters;
}

}  // namespace

Course::Course(const fs::path& folder) : folder_(fs::weakly_canonical(fs::absolute(folder))) {}

Words Course::slugs() const {
  Words names;
  for (const fs::path& entry : fs::directory_iterator(folder_)) {
    if (entry.filename().string().starts_with('.')) continue;
    if (fs::is_directory(entry) ? is_problem(entry) : is_problem_archive(entry))
      names.push_back(entry.filename());
  }
  std::ranges::sort(names);
  return names;
}

std::vector<Chapter> Course::chapters() const {
  std::vector<Chapter> chapters = read_chapters(folder_ / "course.yaml");
  for (const std::string& slug : slugs()) {
    Problem problem = read_problem(folder_ / slug);
    auto chapter = std::ranges::find_if(
        chapters, [&](const Chapter& known) { return known.id == problem.chapter; });
    if (chapter == chapters.end()) {
      const std::string title = problem.chapter.empty() ? "Other problems" : problem.chapter;
      chapter = chapters.insert(chapter, {.id = problem.chapter, .title = {title}});
    }
    chapter->problems.push_back(std::move(problem));
  }
  std::erase_if(chapters, [](const Chapter& chapter) { return chapter.problems.empty(); });
  for (Chapter& chapter : chapters) {
    std::ranges::sort(chapter.problems, [](auto& a, auto& b) {
      return std::tie(a.order, a.slug) < std::tie(b.order, b.slug);
    });
  }
  return chapters;
}

std::vector<Problem> Course::problems() const {
  std::vector<Problem> all;
  for (Chapter& chapter : chapters()) {
    std::move(chapter.problems.begin(), chapter.problems.end(), std::back_inserter(all));
  }
  return all;
}

Problem Course::find(const std::string& name) const {
  const bool is_path = name.contains("/") || name.starts_with('.');
  if (!is_path && is_problem(folder_ / lower_case(name)))
    return read_problem(folder_ / lower_case(name));
  if (is_problem(name) || (is_path && fs::is_directory(name))) return read_problem(name);
  if (fs::is_regular_file(name)) {
    throw BadInput(name + " is not a problem; the problem comes first, and then the program");
  }
  if (is_path) throw BadInput("there is no file or folder " + name);

  Words known = slugs();
  for (const std::string& slug : slugs()) {
    if (lower_case(stem_of_archive(slug)) == lower_case(name)) return read_problem(folder_ / slug);
    // Parsing a spec costs far more than looking through it, and a broken one must not hide others.
    const fs::path spec = folder_ / slug / spec_name;
    if (!fs::is_directory(folder_ / slug) || !fs::exists(spec) ||
        !read_text(spec, mib(1)).contains(name))
      continue;
    try {
      Problem problem = read_problem(spec);
      if (std::ranges::count(problem.aliases, name) != 0) return problem;
    } catch (const BadSpec&) {
      continue;
    }
  }
  const std::string hint = did_you_mean(name, known);
  throw BadInput("no problem is named `" + name + "`" +
                 (hint.empty() ? "; `judge list` shows them" : hint));
}

}  // namespace judge
