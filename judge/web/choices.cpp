#include "judge/web/choices.hpp"

#include "judge/service/studying.hpp"

namespace judge::web {

Json problem_choices(const Visit& visit, const Words& chosen) {
  Json choices = Json::array();
  for (const Json& problem : visit.call(list_problems)) {
    choices.push_back({{"value", problem["slug"]},
                       {"label", problem["title"]},
                       {"chosen", has(chosen, problem["slug"].get<std::string>())}});
  }
  return choices;
}

Json filter_choices(const Visit& visit) {
  Json verdicts = Json::array();
  for (const std::string& code : split_words(replace_all(verdict_codes, ",", ""))) {
    verdicts.push_back({{"verdict", code}, {"chosen", code == visit.fields.text_or("verdict")}});
  }
  return {{"problem_choices", problem_choices(visit, visit.fields.texts("problem"))},
          {"verdict_choices", verdicts},
          {"chosen_student", visit.fields.text_or("student")},
          {"chosen_since", visit.fields.text_or("since")}};
}

}  // namespace judge::web
