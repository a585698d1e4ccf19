#include "judge/store/explanations.hpp"

#include "judge/store/judgings.hpp"
#include "judge/store/query.hpp"

namespace judge {
namespace {

// Among a judging's excerpts, where those of its tests count from 0.
constexpr int example_position = -1;

}  // namespace

void add_explanation(Database& database, Id judging, const Explanation& explanation) {
  const std::optional<Evidence>& example = explanation.example;
  database.write([&] {
    const int added =
        Query(database,
              "INSERT INTO explanations VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
              "ON CONFLICT DO NOTHING")
            .execute(judging, explanation.kind, explanation.message,
                     example ? std::optional(example->message) : std::nullopt, explanation.file,
                     explanation.line, explanation.mistake, explanation.hint.en,
                     explanation.hint.zh, explanation.compiler_output);
    if (added > 0 && example) add_excerpts(database, judging, example_position, *example);
  });
}

std::optional<Explanation> find_explanation(Database& database, Id judging) {
  Query query(database,
              "SELECT kind, message, example, file, line, mistake, hint_en, hint_zh, "
              "compiler_output FROM explanations WHERE judging_id = ?");
  Explanation found;
  std::optional<std::string> example;
  if (!query.with(judging).next(found.kind, found.message, example, found.file, found.line,
                                found.mistake, found.hint.en, found.hint.zh,
                                found.compiler_output)) {
    return std::nullopt;
  }
  if (example) found.example = load_evidence(database, judging, example_position, *example);
  return found;
}

}  // namespace judge
