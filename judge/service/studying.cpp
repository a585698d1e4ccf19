#include "judge/service/studying.hpp"

#include "judge/problem/documents.hpp"
#include "judge/service/shapes.hpp"
#include "judge/store/seeds.hpp"
#include "judge/store/standings.hpp"
#include "judge/testset/test_set.hpp"

namespace judge {
namespace {

class OwnProgress {
 public:
  explicit OwnProgress(const Caller& caller)
      : footings_(caller.service.store.read(
            [&](Database& database) { return footings_of(database, caller.account.id); })) {}

  Footing with(const Offer::Entry& entry) const {
    for (const Footing& footing : footings_) {
      if (footing.problem == entry.problem.slug && footing.in_course == entry.in_course) {
        return footing;
      }
    }
    return {};
  }

 private:
  const std::vector<Footing> footings_;
};

// Whoever reads a statement will soon want its tests.
void expect_submissions(Service& service, const Problem& problem) {
  if (!service.preparer) return;
  service.preparer->do_once(problem.slug, [&service, problem] {
    build_tests(*service.judge.open(problem), service.store.read(current_seed));
  });
}

}  // namespace

Json show_course(const Caller& caller, const Fields&) {
  const Rights rights(caller);
  const OwnProgress progress(caller);
  Json chapters = Json::array();
  for (const Offer::Section& section : rights.offer().sections) {
    Json problems = Json::array();
    for (const std::size_t index : section.entries) {
      const Offer::Entry& entry = rights.offer().entries[index];
      if (!rights.sees(entry.problem.slug)) continue;
      problems.push_back(json_of_listing(entry.problem, section.chapter,
                                         progress.with(entry).standing, caller.tongue));
    }
    if (problems.empty()) continue;
    chapters.push_back({{"chapter", section.chapter.id},
                        {"title", section.chapter.title.in(caller.tongue)},
                        {"problems", std::move(problems)}});
  }
  return chapters;
}

Json list_problems(const Caller& caller, const Fields& fields) {
  Json problems = Json::array();
  for (const Json& chapter : show_course(caller, fields)) {
    for (const Json& problem : chapter["problems"]) problems.push_back(problem);
  }
  return problems;
}

Json show_chapter(const Caller& caller, const Fields& fields) {
  const std::shared_ptr<const Offer> offer = caller.service.catalog.offer();
  for (Json& chapter : show_course(caller, fields)) {
    if (chapter["chapter"] != fields.text("chapter")) continue;
    for (const Offer::Section& section : offer->sections) {
      if (chapter["chapter"] != section.chapter.id) continue;
      chapter["introduction"] = read_introduction(*section.course, section.chapter, caller.tongue);
      return std::move(chapter);
    }
  }
  throw no_such_thing();
}

Json show_problem(const Caller& caller, const Fields& fields) {
  const Rights rights(caller);
  const Offer::Entry& entry = rights.problem(fields.text("problem"));
  const Standing standing = OwnProgress(caller).with(entry).standing;
  Judge& judge = caller.service.judge;
  Json json = json_of_statement(judge.timed(entry.problem), caller.tongue, judge.languages());
  json["solved"] = standing.solved();
  json["attempts"] = standing.attempts;
  json["has_editorial"] = !entry.problem.reference().file.empty() &&
                          rights.sees_editorial(entry.problem.slug, standing.solved());
  expect_submissions(caller.service, entry.problem);
  return json;
}

Json read_earned_editorial(const Caller& caller, const Fields& fields) {
  const Rights rights(caller);
  const Offer::Entry& entry = rights.problem(fields.text("problem"));
  const bool solved = OwnProgress(caller).with(entry).standing.solved();
  if (rights.sees_editorial(entry.problem.slug, solved)) {
    return json_of_editorial(entry.problem, caller.tongue);
  }
  throw Refusal(Refusal::forbidden,
                solved ? Localised{"Your teacher has turned this editorial off for now.",
                                   "教师暂时关闭了这道题的题解。"}
                       : Localised{"Solve the problem first.", "通过这道题之后才能查看题解。"});
}

}  // namespace judge
