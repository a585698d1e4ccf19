#include "judge/classroom/problem_names.hpp"

#include <algorithm>

namespace judge {
namespace {

enum class Letter { separator, digit, lower, upper, foreign };

Letter letter_class(char c) {
  if (c >= '0' && c <= '9') return Letter::digit;
  if (c >= 'a' && c <= 'z') return Letter::lower;
  if (c >= 'A' && c <= 'Z') return Letter::upper;
  return static_cast<unsigned char>(c) >= 0x80 ? Letter::foreign : Letter::separator;
}

// A name in lower case and without separators.
struct Squashed {
  explicit Squashed(const std::string& name) {
    Letter last = Letter::separator;
    for (std::size_t at = 0; at < name.size(); ++at) {
      const Letter letter = letter_class(name[at]);
      if (letter != Letter::separator) {
        const bool goes_on = letter == last || (last == Letter::upper && letter == Letter::lower);
        // Chinese has no spaces, so a word may start anywhere in it.
        starts_word.push_back(!goes_on || letter == Letter::foreign);
        places.push_back(at);
        letters += name[at];
      }
      last = letter;
    }
    starts_word.push_back(true);
    letters = lower_case(letters);
  }

  // Where `key` stands as whole words, or npos.
  std::size_t find(const std::string& key) const {
    std::size_t at = letters.find(key);
    while (at != std::string::npos && !(starts_word[at] && starts_word[at + key.size()])) {
      at = letters.find(key, at + 1);
    }
    return at;
  }

  std::string letters;
  std::vector<bool> starts_word;
  std::vector<std::size_t> places;
};

std::string without_separators_around(const std::string& text) {
  constexpr const char* separators = " _-.+,";
  const std::size_t first = text.find_first_not_of(separators);
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(separators) + 1 - first);
}

}  // namespace

ProblemNames::ProblemNames(const std::vector<Problem>& asked, const std::vector<Problem>& others) {
  const auto add_keys = [&](const Problem& problem) {
    Words names = {problem.slug, problem.title.en, problem.title.zh};
    for (const std::string& alias : problem.aliases) names = names + Words{alias, "acwing" + alias};
    for (const std::string& name : names) {
      const std::string letters = Squashed(name).letters;
      if (!letters.empty()) keys_.push_back({letters, problem.slug});
    }
  };
  for (const Problem& problem : asked) {
    if (has(asked_, problem.slug)) throw BadInput(problem.slug + " is given more than once");
    asked_.push_back(problem.slug);
    add_keys(problem);
  }
  std::ranges::for_each(others, add_keys);
  std::ranges::stable_sort(keys_,
                           [](auto& a, auto& b) { return a.letters.size() > b.letters.size(); });
}

ProblemNames::Found ProblemNames::find(const std::string& name) const {
  Squashed squashed(name);
  Found of_asked{.rest = name};
  Found of_others{.rest = name};
  for (const Key& key : keys_) {
    const std::size_t at = squashed.find(key.letters);
    if (at == std::string::npos) continue;
    // So that a shorter name inside this one is not found too.
    squashed.letters.replace(at, key.letters.size(), key.letters.size(), ' ');
    Found& found = has(asked_, key.slug) ? of_asked : of_others;
    found.slugs.insert(key.slug);
    const std::size_t begin = squashed.places[at];
    const std::size_t size = squashed.places[at + key.letters.size() - 1] + 1 - begin;
    found.rest.replace(begin, size, size, '\0');
  }
  Found& found = of_asked.slugs.empty() ? of_others : of_asked;
  Words parts;
  for (const std::string& part : split(found.rest, '\0')) {
    if (std::string kept = without_separators_around(part); !kept.empty()) parts.push_back(kept);
  }
  return {found.slugs, join(parts, "_")};
}

}  // namespace judge
