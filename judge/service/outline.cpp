#include "judge/service/outline.hpp"

#include <ranges>

#include "judge/problem/spec.hpp"

namespace judge {
namespace {

constexpr std::size_t words_of_a_row = 7;

Hash outline_key(const Course& course) {
  Words stamps = {"outline"};
  for (const fs::path& entry : fs::directory_iterator(course.folder())) {
    stamps.append_range(Words{stamp_of(entry), stamp_of(entry / spec_name)});
  }
  return hash_of(stamps);
}

std::vector<Chapter> chapters_from(const Words& rows) {
  std::vector<Chapter> chapters;
  for (const auto row : rows | std::views::chunk(words_of_a_row)) {
    if (chapters.empty() || chapters.back().id != row[0]) {
      chapters.push_back({.id = row[0], .title = {row[1], row[2]}});
    }
    Problem& problem = chapters.back().problems.emplace_back();
    problem.slug = row[3];
    problem.title = {row[4], row[5]};
    problem.aliases = split_lines(row[6]);
  }
  return chapters;
}

}  // namespace

std::vector<Chapter> outline_of(const Course& course, const Cache& cache) {
  const Hash key = outline_key(course);
  if (const std::optional<Words> rows = cache.recall(Shelf::notes, key))
    return chapters_from(*rows);
  std::vector<Chapter> chapters = course.chapters();
  Words rows;
  for (const Chapter& chapter : chapters) {
    for (const Problem& problem : chapter.problems) {
      // Its title may come from a file that the key leaves out.
      if (problem.package) return chapters;
      rows.append_range(Words{chapter.id, chapter.title.en, chapter.title.zh, problem.slug,
                              problem.title.en, problem.title.zh, join(problem.aliases, "\n")});
    }
  }
  cache.remember(Shelf::notes, key, rows);
  return chapters;
}

}  // namespace judge
